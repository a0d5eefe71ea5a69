import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const { total } = await import(`${process.cwd()}/till.mjs`);

for (const [n, { basket, expected }] of JSON.parse(readFileSync("cases.json", "utf8")).entries()) {
  void test(`basket ${n}`, () => assert.equal(total(basket), expected));
}
