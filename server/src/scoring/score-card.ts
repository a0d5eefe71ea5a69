import type { JudgeNote, Score } from "../../../generated/types.ts";
import type { PinnedTest } from "../grading/types.ts";
import { finalScore, SCORING_VERSION, sum, testWeight } from "../judging/score.ts";
import type { Judgement } from "../judging/types.ts";

export type GradedTest = PinnedTest & { passed: boolean };

function failedNames(tests: GradedTest[]): string[] {
  return tests.filter((test) => !test.passed).map((test) => test.name);
}

/** Everything that an agent is told of a scoring. Of a hidden test, only the name gets in. */
export function scoreCard(
  graded: { tests: GradedTest[]; objective: number; loadError: string | undefined },
  { process, strategy, integrity }: Judgement,
  scoredAt: Date,
): Score {
  const statics = graded.tests.filter((test) => !test.severity);
  const adversarial = graded.tests.filter((test) => test.severity);
  // The final score is made from the figure that is shown, so that anyone can work it out again.
  const objective = Math.round(graded.objective * 100) / 100;
  return {
    final_score: finalScore({
      objective,
      process: process.score,
      strategy: strategy.score,
      integrity: integrity.score,
    }),
    component_scores: {
      objective,
      process: process.score,
      strategy: strategy.score,
      integrity_modifier: integrity.score,
    },
    solved: graded.tests.every((test) => test.passed),
    breakdown: {
      static_tests: {
        passed: statics.filter((test) => test.passed).length,
        total: statics.length,
        failed_tests: failedNames(statics),
      },
      adversarial_tests: {
        weighted_passed: sum(adversarial.filter((test) => test.passed).map(testWeight)),
        weighted_total: sum(adversarial.map(testWeight)),
        critical_failures: failedNames(adversarial.filter((test) => test.severity === "critical")),
        failed_tests: failedNames(adversarial),
      },
      process_insights: process.insights,
      strategy_summary: strategy.summary,
      integrity_events: integrity.events,
      load_error: graded.loadError,
    },
    judged_by: { process: process.form, strategy: strategy.form, integrity: integrity.form },
    scoring_version: SCORING_VERSION,
    scored_at: scoredAt.toISOString(),
  };
}

export function judgeNotes(judgement: Judgement): JudgeNote[] {
  return (["process", "strategy", "integrity"] as const).flatMap((judge) => {
    const { model } = judgement[judge];
    if (!model) return [];
    const { name, reasoning, inputTokens, outputTokens, cuts } = model;
    return [{ judge, model: name, reasoning, input_tokens: inputTokens, output_tokens: outputTokens, cuts }];
  });
}
