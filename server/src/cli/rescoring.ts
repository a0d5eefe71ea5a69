import type { Command } from "commander";
import { connect, print, table, type JsonOption } from "./client.ts";

export function addRescoringCommands(program: Command): void {
  program
    .command("rescore <submission_or_challenge>")
    .description("score a submission, or all of a challenge's, again; earlier scores are kept")
    .option("--json", "print JSON")
    .action(async (id: string, options: JsonOption) => {
      const bouts = await connect("admin");
      const queued = await (id.startsWith("sub_") ? bouts.submissions.rescore(id) : bouts.challenges.rescore(id));
      print(options, queued, ({ submission_count }) => `Submissions queued for rescoring: ${submission_count}`);
    });

  program
    .command("scores <submission>")
    .description("list every scoring of a submission; --json adds what the model judges said")
    .option("--json", "print JSON")
    .action(async (id: string, options: JsonOption) => {
      const { scores } = await (await connect("admin")).submissions.scores(id);
      print(options, scores, () =>
        table(
          ["SCORED AT", "VERSION", "FINAL", "OBJECTIVE", "PROCESS", "STRATEGY", "INTEGRITY"],
          scores.map(({ scored_at, scoring_version, final_score, component_scores: parts }) => [
            scored_at,
            scoring_version,
            final_score,
            parts.objective,
            parts.process,
            parts.strategy,
            parts.integrity_modifier,
          ]),
        ),
      );
    });
}
