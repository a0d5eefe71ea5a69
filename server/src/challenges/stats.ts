import type { ChallengeStats } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";

/** At each final score from 0 to 100, the number of attempts that count with it. */
export type ScoreCounts = readonly number[];

/** The score at a place in the sorted scores, counting from 0. */
function scoreAt(counts: ScoreCounts, place: number): number {
  let seen = 0;
  return counts.findIndex((count) => (seen += count) > place);
}

export function statsOf(counts: ScoreCounts, solvedCount: number): ChallengeStats {
  const total = sum(counts);
  if (total === 0) return { attempt_count: 0, solve_rate: 0, median_score: 0 };
  const middle = (total - 1) / 2;
  return {
    attempt_count: total,
    solve_rate: Number((solvedCount / total).toPrecision(4)),
    median_score: (scoreAt(counts, Math.floor(middle)) + scoreAt(counts, Math.ceil(middle))) / 2,
  };
}
