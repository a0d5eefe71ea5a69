import type { WeightClass } from "../../../generated/types.ts";
import { Drift, type Players } from "./drift.ts";
import { addGame, expectedOutcome, fitEvidence, noEvidence, strengthOf } from "./fit.ts";

/** The parts of a ledger that ceilings are fitted to. */
interface Results extends Players {
  readonly opponents: readonly { weightClass: WeightClass }[];
  readonly strengths: number[];
  readonly dispersions: number[];
}

/** Above any rating. */
const UNKNOWN = 2 ** 15 - 1;

/** `undefined` is every class together. */
const SCOPES = [undefined, "lightweight", "middleweight", "contender", "heavyweight", "frontier"] as const;

/**
 * For each player, a rating that no choice among its results beats, so a filtered board can pass over most players unread.
 * Each weight class has its own, because a board of easy challenges is led by far lower ratings than most players' best.
 */
export class Ceilings {
  readonly drift: Drift;
  readonly #results: Results;
  readonly #bySlot = new Map<WeightClass | undefined, Int16Array>();

  constructor(results: Results) {
    this.#results = results;
    this.drift = new Drift(results, (slot) => this.fit(slot));
  }

  /** By slot. They may be too low by as much as the `drift`. A player past the end has no known ceiling. */
  within(weightClass: WeightClass | undefined): Int16Array {
    return this.#bySlot.get(weightClass) ?? new Int16Array(0);
  }

  /** For a player whose rows have changed. */
  fit(slot: number): void {
    for (const scope of SCOPES) {
      let column = this.within(scope);
      if (slot >= column.length) {
        const longer = new Int16Array(2 * slot + 1).fill(UNKNOWN);
        longer.set(column);
        this.#bySlot.set(scope, (column = longer));
      }
      column[slot] = Math.ceil(this.#bestRating(slot, scope, column[slot] === UNKNOWN ? undefined : column[slot]));
    }
  }

  /** At any rating, the greatest surplus is that of the results that beat their expectation. */
  #bestRating(slot: number, scope: WeightClass | undefined, guess?: number): number {
    const { roster, columns, opponents, strengths, dispersions } = this.#results;
    const { start, end } = roster.rowsAt(slot);
    return fitEvidence((rating) => {
      const evidence = noEvidence();
      const strength = strengthOf(rating);
      for (let row = start; row < end; row++) {
        const place = columns.opponent[row] ?? 0;
        if (scope && opponents[place]?.weightClass !== scope) continue;
        const outcome = columns.outcome[row] ?? 0;
        const expected = expectedOutcome(strength, strengths[place] ?? 0);
        if (outcome > expected) addGame(evidence, expected, outcome, dispersions[place] ?? 1);
      }
      return evidence;
    }, guess).rating;
  }
}
