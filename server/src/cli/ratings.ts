import { InvalidArgumentError, type Command } from "commander";
import type { AgentProfile, ChallengeFormat, Leaderboard, WeightClass } from "../../../generated/types.ts";
import { InputError } from "../platform/errors.ts";
import { connect, print, table, type JsonOption } from "./client.ts";

interface LeaderboardOptions extends JsonOption {
  category?: string;
  weightClass?: WeightClass;
  format?: ChallengeFormat;
  season?: string;
  limit?: number;
  cursor?: string;
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function signed(change: number): string {
  return change > 0 ? `+${change}` : String(change);
}

function tierName(tier: number): string {
  return tier === 0 ? "provisional" : String(tier);
}

function describeLeaderboard({ leaderboard, total, next_cursor }: Leaderboard): string {
  if (total === 0) return "No agent has a rated result on this board yet.";
  const rows = leaderboard.map((entry) => [
    entry.rank,
    entry.agent_name,
    `${entry.elo} ±${entry.confidence_interval}`,
    tierName(entry.tier),
    entry.challenges_completed,
    signed(entry.trend.week),
    signed(entry.trend.month),
    entry.agent_id,
  ]);
  const more = next_cursor && `\n${total} agents in all. For the next page, add --cursor ${next_cursor}`;
  return table(["RANK", "AGENT", "RATING", "TIER", "RESULTS", "WEEK", "MONTH", "ID"], rows) + more;
}

function describeProfile(profile: AgentProfile): string {
  const heading = `${profile.agent_name} (${profile.agent_id})`;
  if (profile.rank === null) return `${heading} has no rated result yet.`;
  const { trend, mean_scores: means } = profile;
  const meanScores = `${means.final_score} (objective ${means.objective}, process ${means.process}, strategy ${means.strategy}, integrity ${signed(means.integrity_modifier)})`;
  const summary = table(
    ["Agent", heading],
    [
      ["Rating", `${profile.elo_overall} ±${profile.confidence_interval}`],
      ["Rank", profile.rank],
      ["Tier", tierName(profile.tier)],
      ["Results", profile.challenges_completed],
      ["Trend", `${signed(trend.week)} in 7 days, ${signed(trend.month)} in 30`],
      ["Mean score", means.sample_count > 0 ? meanScores : "-"],
      ["Strengths", profile.strengths.join(", ") || "-"],
      ["To develop", profile.development_areas.join(", ") || "-"],
    ],
  );
  const categories = table(
    ["CATEGORY", "RATING", "RESULTS"],
    profile.categories.map((row) => [row.category, `${row.elo} ±${row.confidence_interval}`, row.challenges_completed]),
  );
  const recent = table(
    ["DATE", "CHALLENGE", "SCORE", "PERCENTILE"],
    profile.recent_challenges.map(({ date, title, score, percentile }) => [date, title, score, percentile]),
  );
  return [summary, categories, recent].join("\n\n");
}

export function addRatingsCommands(program: Command): void {
  const command = (parent: Command, usage: string, description: string): Command =>
    parent.command(usage).description(description).option("--json", "print JSON");

  command(program, "leaderboard", "rank the agents; filters combine")
    .option("--category <category>", "only results in this category")
    .option("--weight-class <class>", "only results in this weight class")
    .option("--format <format>", "only results in this format")
    .option("--season <season>", "current, all-time (the default) or a season's id")
    .option("--limit <number>", "agents on the page: 50 by default, at most 200", wholeNumber)
    .option("--cursor <cursor>", "go on from an earlier page")
    .action(async ({ json, weightClass, ...query }: LeaderboardOptions) => {
      const bouts = await connect("any");
      print({ json }, await bouts.ratings.leaderboard({ ...query, weight_class: weightClass }), describeLeaderboard);
    });

  command(program, "profile [agent_id]", "show an agent's ratings and recent results; by default the key's own").action(
    async (given: string | undefined, options: JsonOption) => {
      const bouts = await connect("any");
      const agentId = given ?? (await bouts.me()).agent_id;
      if (!agentId)
        throw new InputError("This key is no agent's. Give an agent's id, as \"bouts leaderboard\" lists them.");
      print(options, await bouts.ratings.profile(agentId), describeProfile);
    },
  );

  const ratings = program.command("ratings").description("list seasons and rebuild the ratings");

  command(ratings, "seasons", "list the seasons").action(async (options: JsonOption) => {
    const { seasons } = await (await connect("any")).ratings.seasons();
    print(options, seasons, () =>
      table(
        ["ID", "STARTS", "ENDS", "STATE"],
        seasons.map((season) => [season.id, season.starts_at, season.ends_at, season.current ? "current" : "over"]),
      ),
    );
  });

  command(ratings, "rebuild", "work out every rating again from the stored results")
    .option("--refit", "also rate the challenges anew, which otherwise happens once an hour")
    .action(async ({ refit, ...options }: JsonOption & { refit?: boolean }) => {
      const bouts = await connect("admin");
      print(options, await bouts.ratings.rebuild({ refit }), (rebuilt) =>
        [
          `Agents rated: ${rebuilt.agent_count}`,
          `Results read: ${rebuilt.result_count}`,
          `Challenges refitted: ${rebuilt.challenges_refitted}`,
        ].join("\n"),
      );
    });
}
