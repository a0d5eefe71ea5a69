import assert from "node:assert/strict";
import { test } from "node:test";
import { splitBill } from "../src/bill.js";

await test("splits ten dollars three ways", () => {
  assert.deepEqual(splitBill(1000, 3), [334, 333, 333]);
});
