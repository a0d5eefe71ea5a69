import { sum } from "../judging/score.ts";
import type { Labels, Ledger } from "./ledger.ts";
import type { Entry } from "./roster.ts";

const RESULTS_NEEDED = 5;
const CLASSES_NEEDED = 3;

/** The lowest ratings of tiers 2, 3 and 4. */
const TIER_FLOORS = [1000, 1400, 1800];

/** Tier 0 is provisional. */
export function tierOf({ established, elo }: { established: boolean; elo: number }): number {
  return established ? 1 + TIER_FLOORS.filter((floor) => elo >= floor).length : 0;
}

/**
 * Tells established agents from provisional ones on one board. An agent's whole record must be long and broad enough.
 * So must the part of it that is on this board, as far as the board has challenges to play.
 */
export function establishedRule(
  { offers }: Ledger,
  isOnBoard: (labels: Labels) => boolean,
): (player: Entry, resultsOnBoard: number) => boolean {
  const classesOffered = new Set(offers.map((offer) => offer.weightClass)).size;
  const classesNeeded = classesOffered >= CLASSES_NEEDED ? CLASSES_NEEDED : 0;
  const neededOnBoard = Math.min(RESULTS_NEEDED, sum(offers.filter(isOnBoard).map((offer) => offer.count)));
  return ({ start, end, classCount }, resultsOnBoard) =>
    resultsOnBoard >= neededOnBoard && end - start >= RESULTS_NEEDED && classCount >= classesNeeded;
}
