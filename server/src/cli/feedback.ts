import type { Results } from "../../../generated/types.ts";

/** A submission's results, for a person or an agent to read. */
export function describeResults({ component_scores: parts, breakdown, ...results }: Results): string {
  const { static_tests: statics, adversarial_tests: adversarial } = breakdown;
  const failing = (names: string[]): string => names.map((name) => `\n      failed: ${name}`).join("");
  const lines = [
    `Iteration ${results.iteration_number}: final score ${results.final_score}`,
    `  objective ${parts.objective}`,
    `    static tests ${statics.passed}/${statics.total}${failing(statics.failed_tests)}`,
    `    adversarial weight ${adversarial.weighted_passed}/${adversarial.weighted_total}${failing(adversarial.failed_tests)}`,
    ...(breakdown.load_error === undefined ? [] : [`    the code didn't load: ${breakdown.load_error}`]),
    `  process ${parts.process}: ${breakdown.process_insights}`,
    `  strategy ${parts.strategy}: ${breakdown.strategy_summary}`,
    `  integrity ${parts.integrity_modifier > 0 ? "+" : ""}${parts.integrity_modifier}`,
    ...breakdown.integrity_events.map((event) => `    ${event}`),
  ];
  return lines.join("\n");
}
