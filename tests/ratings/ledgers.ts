// Ledgers made up in memory, with no database.
import type { WeightClass } from "../../generated/types.ts";
import { CLASS_RATINGS } from "../../server/src/ratings/fit.ts";
import { Ledger, type Opponent, type StoredResult } from "../../server/src/ratings/ledger.ts";

/** The only revision of a challenge, with its class's rating and a starter that passes nothing. */
export function opponent(id: string, weightClass: WeightClass, changes: Partial<Opponent> = {}): Opponent {
  const labels = { category: "debug_gauntlets", format: "standard", weightClass } as const;
  const baseline = { starterObjective: 0, dispersion: 0.25 };
  return { revisionId: id, challengeId: id, rating: CLASS_RATINGS[weightClass], ...labels, ...baseline, ...changes };
}

export function result({ revisionId }: Opponent, outcome: number, score = 50, time = 0): StoredResult {
  return [revisionId, 100 * outcome, 0, score, time];
}

export interface MadeUpAgent {
  id: string;
  /** An owner of its own unless given. */
  ownerId?: string;
  results: StoredResult[];
}

export function ledgerOf(opponents: Opponent[], agents: MadeUpAgent[]) {
  const ledger = new Ledger();
  for (const each of opponents) ledger.setOpponent(each);
  ledger.offers = opponents.map((each) => ({ ...each, count: 1 }));
  for (const { id, ownerId = id, results } of agents) ledger.setRecord({ id, name: id, ownerId, results });
  return ledger;
}
