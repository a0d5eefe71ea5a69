import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { createJudge } from "../../server/src/judging/judge.ts";
import { evidence } from "./evidence.ts";
import { HELD_OUT_PAIRS, UNLISTED_SYNONYM } from "./held-out-pairs.ts";
import { DEVELOPMENT_PAIRS } from "./pairs.ts";

const judge = createJudge();

describe("the rule judges, on pairs that differ in one thing", () => {
  for (const [name, which, first, order, second] of [...DEVELOPMENT_PAIRS, ...HELD_OUT_PAIRS]) {
    const isKnownMiss = name === UNLISTED_SYNONYM;
    it(isKnownMiss ? `can't see that ${name}` : name, async () => {
      const a = (await judge(evidence(first)))[which];
      const b = (await judge(evidence(second)))[which];
      const isRight = order === ">" ? a.score > b.score : a.score === b.score;
      assert.equal(isRight, !isKnownMiss, JSON.stringify([a, b]));
    });
  }
});
