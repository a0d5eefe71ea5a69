import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { finalScore, objectiveScore } from "../../server/src/judging/score.ts";

const percent = fc.integer({ min: 0, max: 100 });
const integrityModifier = fc.integer({ min: -25, max: 10 });

describe("the objective score", () => {
  it("weighs a static test 1, and adversarial tests 3, 2, 1 and 0.5 by severity", () => {
    const severities = [undefined, "critical", "high", "medium", "low"] as const;
    const scores = severities.map((only) =>
      objectiveScore(severities.map((severity) => ({ severity, passed: severity === only }))),
    );
    assert.deepEqual(
      scores,
      [1, 3, 2, 1, 0.5].map((weight) => (100 * weight) / 7.5),
    );
  });

  it("is 100 only when every test passes, and 0 only when none does", async () => {
    const test = fc.record({
      severity: fc.constantFrom(undefined, "critical", "high", "medium", "low"),
      passed: fc.boolean(),
    });
    const property = fc.property(fc.array(test), (tests) => {
      const score = objectiveScore(tests);
      const passed = tests.filter((each) => each.passed).length;
      assert.ok(score >= 0 && score <= 100);
      assert.equal(score === 0, passed === 0);
      assert.equal(score === 100, passed > 0 && passed === tests.length);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("the final score", () => {
  it("makes 73 of 82, 65, 71 and +5", () => {
    assert.equal(finalScore({ objective: 82, process: 65, strategy: 71, integrity: 5 }), 73);
  });

  it("agrees with whole-number arithmetic, so a half always rounds up, and stays within 0 to 100", async () => {
    const property = fc.property(
      percent,
      percent,
      percent,
      integrityModifier,
      (objective, process, strategy, integrity) => {
        const tenths = 5 * objective + 2 * process + 2 * strategy + 10 * integrity;
        const expected = Math.min(100, Math.max(0, Math.floor((tenths + 5) / 10)));
        assert.equal(finalScore({ objective, process, strategy, integrity }), expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
