import { sum } from "../judging/score.ts";
import type { Labels, Ledger } from "./ledger.ts";

const RESULTS_NEEDED = 5;
const CLASSES_NEEDED = 3;

/** The lowest ratings of tiers 2, 3 and 4. */
const TIER_FLOORS = [1000, 1400, 1800];

/** Tier 0 is provisional. */
export function tierOf({ established, elo }: { established: boolean; elo: number }): number {
  return established ? 1 + TIER_FLOORS.filter((floor) => elo >= floor).length : 0;
}

/** What it takes to be established on one board, beside a long enough record. */
export interface Requirement {
  classes: number;
  resultsOnBoard: number;
}

/**
 * An agent's whole record must be long and broad enough. So must the part of it that is on this board, as far as the
 * board has challenges to play.
 */
export function requirementOf({ offers }: Ledger, isOnBoard: (labels: Labels) => boolean): Requirement {
  const classesOffered = new Set(offers.map((offer) => offer.weightClass)).size;
  return {
    classes: classesOffered >= CLASSES_NEEDED ? CLASSES_NEEDED : 0,
    resultsOnBoard: Math.min(RESULTS_NEEDED, sum(offers.filter(isOnBoard).map((offer) => offer.count))),
  };
}

/** 1 for an established agent and 0 for a provisional one. In a pass over all agents, branches would often be mispredicted. */
export function meets(needed: Requirement, results: number, classes: number, resultsOnBoard: number): number {
  return (
    Number(results >= RESULTS_NEEDED) &
    Number(classes >= needed.classes) &
    Number(resultsOnBoard >= needed.resultsOnBoard)
  );
}
