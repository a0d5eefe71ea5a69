import { sum } from "../judging/score.ts";
import type { ScoreCounts } from "../challenges/stats.ts";
import type { Ledger } from "./ledger.ts";
import { establishedRule } from "./tiers.ts";

/** The established agents of the all-time board, for a rating to be compared with. With none, every figure is 0. */
export interface Field {
  count: number;
  median: number;
  /** The rating that the top tenth of them reach. */
  topTenth: number;
  percentileOf: (rating: number) => number;
}

interface Tie {
  elo: number;
  count: number;
}

/** The percentage that a value is above, with ties counting half. */
function percentile(below: number, tied: number, total: number): number {
  return total === 0 ? 0 : Math.round((100 * (below + tied / 2)) / total);
}

export function scorePercentile(counts: ScoreCounts, score: number): number {
  return percentile(sum(counts.slice(0, score)), counts[score] ?? 0, sum(counts));
}

/** How many established agents have each rating, lowest first. There are few ratings, however many agents. */
function countByElo(ledger: Ledger): Tie[] {
  const isEstablished = establishedRule(ledger, () => true);
  const counts = new Map<number, Tie>();
  for (const player of ledger.players.values()) {
    if (!isEstablished(player, player.end - player.start)) continue;
    const tied = counts.get(player.elo);
    if (tied) tied.count++;
    else counts.set(player.elo, { elo: player.elo, count: 1 });
  }
  return [...counts.values()].toSorted((a, b) => a.elo - b.elo);
}

export async function fieldOf(ledger: Ledger): Promise<Field> {
  await ledger.refreshElos();
  let count = 0;
  const totals = countByElo(ledger).map((tie) => ({ elo: tie.elo, upTo: (count += tie.count) }));
  const at = (place: number): number => totals.find(({ upTo }) => upTo > place)?.elo ?? 0;
  const countUpTo = (limit: number): number => totals.findLast(({ elo }) => elo <= limit)?.upTo ?? 0;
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
