import { sum } from "../judging/score.ts";
import { Ladder } from "./ladder.ts";
import type { Ledger } from "./ledger.ts";

/** At each final score from 0 to 100, the number of attempts at one challenge that count with it. */
export type ScoreCounts = readonly number[];

/** The established agents of the all-time board, for a rating to be compared with. With none, every figure is 0. */
export interface Field {
  count: number;
  median: number;
  /** The rating that the top tenth of them reach. */
  topTenth: number;
  percentileOf: (rating: number) => number;
}

/** The percentage that a value is above, with ties counting half. */
function percentile(below: number, tied: number, total: number): number {
  return total === 0 ? 0 : Math.round((100 * (below + tied / 2)) / total);
}

export function scorePercentile(counts: ScoreCounts, score: number): number {
  return percentile(sum(counts.slice(0, score)), counts[score] ?? 0, sum(counts));
}

export async function fieldOf(ledger: Ledger): Promise<Field> {
  await ledger.refreshElos();
  const { highestElo, establishedCounts } = new Ladder(ledger);
  const counts = establishedCounts.toReversed();
  const lowest = highestElo - counts.length + 1;
  let count = 0;
  const totals = counts.map((tied) => (count += tied));
  const at = (place: number): number => (count > 0 ? lowest + totals.findIndex((total) => total > place) : 0);
  const countUpTo = (limit: number): number => totals[Math.min(limit - lowest, totals.length - 1)] ?? 0;
  return {
    count,
    median: Math.round((at(Math.floor((count - 1) / 2)) + at(Math.floor(count / 2))) / 2),
    topTenth: at(count - Math.ceil(count / 10)),
    percentileOf(rating) {
      const below = countUpTo(Math.round(rating) - 1);
      return percentile(below, countUpTo(Math.round(rating)) - below, count);
    },
  };
}
