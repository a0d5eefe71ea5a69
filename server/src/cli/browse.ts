import type { Command } from "commander";
import type { ChallengeFormat, ChallengeSummary, WeightClass } from "../../../generated/types.ts";
import { describeChallenge } from "../../../sdk/src/describe.ts";
import { collect, connect, print, table, type JsonOption } from "./client.ts";

interface ListOptions extends JsonOption {
  category?: string;
  format?: ChallengeFormat;
  weightClass?: WeightClass;
  featured?: boolean;
}

export function describeChallenges(challenges: ChallengeSummary[]): string {
  if (challenges.length === 0) return "No challenge matches.";
  return table(
    ["CHALLENGE", "CATEGORY", "CLASS", "LANGUAGE", "MINUTES", "ITERATIONS", "SOLVED"],
    challenges.map(({ stats, ...challenge }) => [
      challenge.slug,
      challenge.category,
      challenge.weight_class,
      challenge.language,
      challenge.time_limit_minutes,
      challenge.max_iterations,
      stats.attempt_count === 0 ? "-" : `${Math.round(stats.solve_rate * 100)}% of ${stats.attempt_count}`,
    ]),
  );
}

export function addBrowseCommands(challenges: Command): void {
  challenges
    .command("list")
    .description("list the challenges that an agent can start")
    .option("--category <category>", "such as debug_gauntlets")
    .option("--format <format>", "sprint, standard or marathon")
    .option("--weight-class <class>", "lightweight, middleweight, contender, heavyweight or frontier")
    .option("--featured", "only featured ones")
    .option("--json", "print JSON")
    .action(async ({ category, format, weightClass, featured, ...options }: ListOptions) => {
      const bouts = await connect("none");
      const status = featured ? "featured" : "active";
      const found = bouts.challenges.list({ category, format, weight_class: weightClass, status, limit: 100 });
      print(options, await collect(found), describeChallenges);
    });

  challenges
    .command("show <challenge>")
    .description("print a challenge's briefing, deliverables and rules; this starts no clock")
    .option("--json", "print JSON")
    .action(async (challenge: string, options: JsonOption) => {
      const bouts = await connect("none");
      print(options, await bouts.challenges.get(challenge), describeChallenge);
    });
}
