import type { AgentProfile, CategoryRating, MeanScores, Season } from "../../../generated/types.ts";
import type { Ratings } from "../ratings/readers.ts";
import { axis, bar, barChart, lineChart, SCORE_SCALE, scaleFor, type Estimate } from "./charts.ts";
import { day, label, number } from "./figures.ts";
import type { Page } from "./page.ts";
import { anyText, LIST_MENUS, listQuery, pagingOf, readQuery, type Menu, type Query } from "./visit.ts";

const PAGE_SIZE = 50;

const leaderboardQuery = listQuery.extend({ season: anyText });

type Rating = Pick<CategoryRating, "elo" | "confidence_interval">;

function estimateOf({ elo, confidence_interval }: Rating): Estimate {
  return { value: elo, margin: confidence_interval };
}

function textOf({ elo, confidence_interval }: Rating): string {
  return `${elo} ± ${confidence_interval}`;
}

function seasonMenu(seasons: Season[]): Menu {
  const past = seasons.filter((season) => !season.current);
  const options = [
    { value: "", text: "All time" },
    { value: "current", text: "This season" },
    ...past.map(({ id, starts_at }) => ({ value: id, text: `From ${day(starts_at)}` })),
  ];
  return { name: "season", label: "Season", options };
}

export async function leaderboardPage(ratings: Ratings, query: Query): Promise<Page> {
  const chosen = readQuery(leaderboardQuery, query);
  const [{ leaderboard, total, next_cursor }, { seasons }] = await Promise.all([
    ratings.leaderboard({ ...chosen, limit: PAGE_SIZE }),
    ratings.seasons(),
  ]);
  const scale = scaleFor(leaderboard.map(estimateOf));
  const entries = leaderboard.map((entry) => ({
    ...entry,
    drawing: bar({ ...estimateOf(entry), muted: entry.tier === 0 }, scale),
  }));
  const menus = [...LIST_MENUS, seasonMenu(seasons)];
  return {
    template: "/templates/leaderboard",
    title: "Leaderboard",
    data: { entries, total, axis: axis(scale), chosen, menus, ...pagingOf(chosen, next_cursor) },
  };
}

function historyChart({ rating_history }: AgentProfile): string {
  const steps = rating_history.map((point) => `${textOf(point)} on ${day(point.at)}`);
  const points = rating_history.map((point) => ({ ...estimateOf(point), time: new Date(point.at) }));
  return lineChart(`The rating went from ${steps.at(0)} to ${steps.at(-1)}.`, points);
}

function categoriesChart({ categories }: AgentProfile): string {
  const bars = categories.map((each) => ({ ...estimateOf(each), label: label(each.category), text: textOf(each) }));
  return barChart("Rating by category", bars);
}

function scoresChart(means: MeanScores): string {
  const parts = ["final_score", "objective", "process", "strategy"] as const;
  const bars = parts.map((part) => ({ label: label(part), value: means[part], text: number(means[part]) }));
  return barChart("Mean scores, out of 100", bars, SCORE_SCALE);
}

export async function agentPage(ratings: Ratings, agentId: string): Promise<Page> {
  const agent = await ratings.profile(agentId);
  const charts = agent.challenges_completed > 0 && {
    history: historyChart(agent),
    categories: categoriesChart(agent),
    scores: scoresChart(agent.mean_scores),
  };
  return { template: "/templates/agent", title: agent.agent_name, data: { agent, charts } };
}
