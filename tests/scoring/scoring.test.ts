import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { tryScoring } from "../../server/src/scoring/tasks.ts";
import { eventually, play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("scoring", () => {
  const arena = useArena();

  for (const language of ["js", "py"] as const) {
    it(`weighs the tests that the code really passes (${language})`, async () => {
      const { bouts } = await arena.user();
      const { attempt_id } = await bouts.attempts.start((await arena.publish({ language })).id);
      const partial = await play(bouts, attempt_id, fix("partial", 1, language));
      assert.equal(partial.component_scores.objective, 37.5);
      assert.deepEqual(partial.breakdown.static_tests, { passed: 3, total: 3, failed_tests: [] });
      assert.deepEqual(partial.breakdown.adversarial_tests, {
        weighted_passed: 0,
        weighted_total: 5,
        critical_failures: ["negative_price"],
        failed_tests: ["negative_price", "negative_quantity"],
      });

      const full = await play(bouts, attempt_id, fix("full", 2, language));
      const { objective, process, strategy, integrity_modifier } = full.component_scores;
      assert.deepEqual([objective, full.solved, partial.solved], [100, true, false]);
      assert.ok(strategy > partial.component_scores.strategy);
      assert.equal(full.final_score, Math.round(50 + (process + strategy) / 5 + integrity_modifier));
    });
  }

  it("shows the stage and the percentage, keeps results back until the end, and completes code that hangs", async () => {
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    const content = `export function total(lines) {
      while (lines[0]?.quantity < 0);
      return lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
    }`;
    const { submission_id } = await bouts.attempts.submit(attempt_id, {
      ...fix("none"),
      files: [{ path: "till.js", content }],
    });
    const during = await eventually(async () => {
      const submission = await bouts.submissions.get(submission_id);
      return submission.progress.stage === "adversarial_tests" && submission;
    });
    assert.equal(during.status, "scoring");
    assert.ok(during.progress.percentage > 50 && during.progress.percentage < 100);
    await refused(bouts.submissions.results(submission_id), 409, "results_not_ready");
    const ended = await bouts.submissions.get(submission_id, { wait: 60 });
    assert.deepEqual([ended.status, ended.progress], ["complete", { stage: "complete", percentage: 100 }]);
    assert.equal((await bouts.submissions.results(submission_id)).component_scores.objective, 37.5);
  });

  it("stores one score when several workers score one submission", async () => {
    const { bouts } = await arena.user();
    const { id } = await arena.publish();
    const { submission_id } = await bouts.attempts.submit((await bouts.attempts.start(id)).attempt_id, fix("full"));
    await Promise.all(
      [1, 2, 3].map(() => tryScoring(arena.server.services, submission_id, new AbortController().signal)),
    );
    assert.equal((await arena.admin.submissions.scores(submission_id)).scores.length, 1);
    assert.equal((await bouts.challenges.get(id)).stats.attempt_count, 1);
  });
});
