import type { Scored } from "../../../sdk/src/bout.ts";
import { describeResults } from "../../../sdk/src/describe.ts";

export function describeScored(scored: Scored): string {
  const warnings = scored.warnings.map((warning) => `  warning: ${warning}`);
  return [describeResults(scored), ...warnings, ...(scored.solved ? ["Solved: every hidden test passes."] : [])].join(
    "\n",
  );
}
