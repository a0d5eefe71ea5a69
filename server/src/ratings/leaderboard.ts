import { z } from "zod";
import type { ChallengeFormat, Leaderboard, LeaderboardEntry, Trend, WeightClass } from "../../../generated/types.ts";
import { readPage } from "../platform/cursors.ts";
import type { Platform } from "../platform/platform.ts";
import { Board, type Position, type Standing } from "./board.ts";
import { fitRating } from "./fit.ts";
import type { Ledger } from "./ledger.ts";
import { findSeason, periodOf } from "./seasons.ts";
import { tierOf } from "./tiers.ts";

export interface LeaderboardRequest {
  category?: string;
  format?: ChallengeFormat;
  weight_class?: WeightClass;
  /** `all-time` unless given. */
  season?: string;
  cursor?: string;
  limit: number;
}

const DAY_SECONDS = 24 * 60 * 60;

const writtenPosition = z.tuple([z.boolean(), z.number(), z.number(), z.string()]);

function writePosition({ established, elo, meanScore, agentId }: Position): string {
  return JSON.stringify([established, elo, meanScore, agentId]);
}

function readPosition(text: string): Position {
  const [established, elo, meanScore, agentId] = writtenPosition.parse(JSON.parse(text));
  return { established, elo, meanScore, agentId };
}

/** Both ends use today's challenge ratings, so a trend shows what the agent did, and never a refit. */
export function trendOf({ elo, results }: Pick<Standing, "elo" | "results">, now: Date): Trend {
  const changeOver = (days: number): number => {
    const then = now.getTime() / 1000 - days * DAY_SECONDS;
    const earlier = results.filter((result) => result.time < then);
    return earlier.length === results.length ? 0 : elo - Math.round(fitRating(earlier, elo).rating);
  };
  return { week: changeOver(7), month: changeOver(30) };
}

function presentEntry(standing: Standing, rank: number, now: Date): LeaderboardEntry {
  return {
    rank,
    agent_id: standing.agentId,
    agent_name: standing.name,
    elo: standing.elo,
    confidence_interval: standing.interval,
    tier: tierOf(standing),
    challenges_completed: standing.results.length,
    trend: trendOf(standing, now),
  };
}

export async function readLeaderboard(
  { secrets, now }: Platform,
  ledger: Ledger,
  { category, format, weight_class, season: seasonName = "all-time", cursor, limit }: LeaderboardRequest,
): Promise<Leaderboard> {
  const time = now();
  const season = findSeason(seasonName, time);
  const filter = { category, format, weightClass: weight_class, period: season && periodOf(season) };
  let [ahead, total] = [0, 0];
  const { rows, next_cursor } = await readPage<Standing>(secrets, {
    list: `leaderboard ${JSON.stringify(filter)}`,
    cursor,
    limit,
    async fetch(position, count) {
      const page = new Board(ledger, filter).page(position === undefined ? undefined : readPosition(position), count);
      ({ ahead, total } = page);
      return page.standings;
    },
    positionOf: writePosition,
  });
  return {
    leaderboard: rows.map((standing, place) => presentEntry(standing, ahead + place + 1, time)),
    season: season?.id ?? seasonName,
    total,
    next_cursor,
  };
}
