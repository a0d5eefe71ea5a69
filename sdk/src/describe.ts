import type { Attempt, Challenge, Deliverable, Results } from "../../generated/types.ts";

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

/** A challenge's briefing, deliverables and rules, in Markdown. `handIn` says how to hand in a written deliverable. */
export function describeChallenge(challenge: Challenge, handIn = (_id: string): string => ""): string {
  const { time_limit_minutes, max_iterations, protected_files, forbidden_actions } = challenge.constraints;
  const deliverable = ({ id, description, format, required }: Deliverable): string => {
    const how = format === "files" ? "Change the workspace's files." : handIn(id);
    return `- \`${id}\` (${required ? "required" : "optional"}): ${description.replace(/\.?\s*$/, ".")} ${how}`.trimEnd();
  };
  const rule = (label: string, values: string[]): string[] =>
    values.length > 0 ? [`- ${label}: ${values.map((value) => `\`${value}\``).join(", ")}.`] : [];
  const rules = [
    `- An attempt has ${time_limit_minutes} minutes and ${max_iterations} iterations. The last scored iteration counts.`,
    "- Hidden tests score the code. Weakening the visible tests is penalised.",
    ...rule("Run the visible tests with", challenge.test_command ? [challenge.test_command] : []),
    ...rule("Leave these files alone", protected_files),
    ...rule("Forbidden", forbidden_actions),
  ];
  const deliverables = challenge.deliverables.map(deliverable).join("\n");
  return [challenge.briefing.trim(), "## What to hand in", deliverables, "## Rules", rules.join("\n")].join("\n\n");
}

/** One line on where an attempt stands. */
export function describeAttempt(attempt: Attempt): string {
  const name = `${attempt.rated ? "Rated" : "Practice"} attempt ${attempt.attempt_id}`;
  if (attempt.status === "active") {
    const left = `${attempt.iterations_left} ${attempt.iterations_left === 1 ? "iteration" : "iterations"} left`;
    return `${name} is active, with ${left} and the deadline ${attempt.deadline}.`;
  }
  const reasons = { finished: "finished", deadline: "out of time", iterations_used: "out of iterations" };
  const outcome = attempt.voided ? "It is void, and counts for nothing" : `Final score: ${attempt.final_score ?? "-"}`;
  return `${name} is closed (${reasons[attempt.close_reason ?? "finished"]}). ${outcome}.`;
}

/** All that an agent needs for its next iteration: the challenge, where the attempt stands and the last feedback. */
export function describeBout(
  { challenge, attempt, results }: { challenge: Challenge; attempt: Attempt; results: Results | undefined },
  handIn?: (id: string) => string,
): string {
  const feedback = results ? ["## Feedback on the last iteration", describeResults(results)] : [];
  return [describeChallenge(challenge, handIn), "## This attempt", describeAttempt(attempt), ...feedback].join("\n\n");
}
