import { sum } from "../judging/score.ts";
import type { ScoreCounts } from "../challenges/stats.ts";
import { fitRating } from "./fit.ts";
import type { Ledger } from "./ledger.ts";
import { establishedRule } from "./tiers.ts";
import { takeTurns } from "./turns.ts";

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
  const isEstablished = establishedRule(ledger, () => true);
  const turn = takeTurns();
  const unsorted = [];
  for (const player of ledger.players.values()) {
    if (!isEstablished(player, player.end - player.start)) continue;
    unsorted.push(Math.round(fitRating(ledger.resultsOf(player)).rating));
    if (turn.isOver()) await turn.next();
  }
  const ratings = new Int32Array(unsorted).toSorted();
  const count = ratings.length;
  const at = (place: number): number => ratings[place] ?? 0;
  const countUpTo = (limit: number): number => ratings.findLastIndex((rating) => rating <= limit) + 1;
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
