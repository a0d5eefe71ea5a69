import type { AgentProfile, RatingPoint, RecentChallenge } from "../../../generated/types.ts";
import { notFound } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { Board } from "./board.ts";
import { categoryFigures } from "./categories.ts";
import { fitRating } from "./fit.ts";
import { trendOf } from "./leaderboard.ts";
import type { Ledger, Result } from "./ledger.ts";
import { scorePercentile } from "./percentiles.ts";
import { readAgent, readMeanScores, readRecent, type RecentRow } from "./store.ts";
import { tierOf } from "./tiers.ts";

const RECENT_COUNT = 10;
const MEAN_SCORES_OVER = 100;
const HISTORY_POINTS = 30;

const UNRATED = { established: false, elo: 0, interval: 0, results: [] };

/** The rating after each result, or after evenly spaced ones where there are many. */
function historyOf(results: Result[]): RatingPoint[] {
  const inOrder = results.toSorted((a, b) => a.time - b.time);
  const points = Math.min(HISTORY_POINTS, inOrder.length);
  let guess: number | undefined;
  return Array.from({ length: points }, (_, point) => {
    const soFar = inOrder.slice(0, Math.ceil(((point + 1) * inOrder.length) / points));
    const { rating, interval } = fitRating(soFar, guess);
    guess = rating;
    return {
      at: new Date((soFar.at(-1)?.time ?? 0) * 1000).toISOString(),
      elo: Math.round(rating),
      confidence_interval: Math.round(interval),
      challenges_completed: soFar.length,
    };
  });
}

function presentRecent(row: RecentRow): RecentChallenge {
  return {
    challenge_id: row.challenge_id,
    title: row.title,
    score: row.final_score,
    percentile: scorePercentile(row.score_counts, row.final_score),
    date: row.counted_at.toISOString().slice(0, 10),
  };
}

export async function readProfile({ db, now }: Platform, ledger: Ledger, agentId: string): Promise<AgentProfile> {
  const slot = ledger.roster.slotOf(agentId);
  const name = slot === undefined ? (await readAgent(db, agentId))?.name : ledger.roster.nameAt(slot);
  if (name === undefined) throw notFound("agent", agentId);
  const [recent, meanScores] = await Promise.all([
    readRecent(db, agentId, RECENT_COUNT),
    readMeanScores(db, agentId, MEAN_SCORES_OVER),
  ]);
  const board = new Board(ledger);
  const standing = board.standingOf(agentId);
  const shown = standing ?? UNRATED;
  return {
    agent_id: agentId,
    agent_name: name,
    // The agents that reach its position include itself.
    rank: standing ? board.page(standing, 0).ahead : null,
    elo_overall: shown.elo,
    confidence_interval: shown.interval,
    tier: tierOf(shown),
    challenges_completed: shown.results.length,
    trend: trendOf(shown, now()),
    ...categoryFigures(shown.results),
    mean_scores: meanScores,
    recent_challenges: recent.map(presentRecent),
    rating_history: historyOf(shown.results),
  };
}
