import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { createJudge } from "../../server/src/judging/judge.ts";
import { evidence } from "./evidence.ts";
import { DEVELOPMENT_PAIRS } from "./pairs.ts";

const judge = createJudge();

describe("the rule judges, on pairs that differ in one thing", () => {
  for (const [name, which, first, order, second] of DEVELOPMENT_PAIRS) {
    it(name, async () => {
      const a = (await judge(evidence(first)))[which];
      const b = (await judge(evidence(second)))[which];
      assert.equal(Math.sign(a.score - b.score), order === ">" ? 1 : 0, JSON.stringify([a, b]));
    });
  }
});
