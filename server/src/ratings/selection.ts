import { expectedOutcome, fitEvidence, noEvidence, strengthOf, type Fit } from "./fit.ts";
import type { Labels, Ledger, Player, Result } from "./ledger.ts";

/** In seconds since 1970. `until` is just outside it. */
export interface Period {
  from: number;
  until: number;
}

/** As far as a ledger's times reach. */
const ALL_TIME: Period = { from: 0, until: 2 ** 32 - 1 };

/** The results that match a filter, for one player at a time. The ledger must not change while it is in use. */
export class Selection {
  /** These two are of the rows last picked. */
  count = 0;
  scoreSum = 0;
  readonly #rows: Uint32Array;
  readonly #ledger: Ledger;
  readonly #period: Period;
  /** 0 or 1, for each opponent. */
  readonly #wanted: Uint8Array;

  constructor(ledger: Ledger, isWanted: (labels: Labels) => boolean, period = ALL_TIME) {
    const { opponents } = ledger;
    this.#ledger = ledger;
    this.#period = period;
    this.#wanted = new Uint8Array(opponents.length);
    opponents.forEach((opponent, place) => (this.#wanted[place] = isWanted(opponent) ? 1 : 0));
    // An agent has at most one rated result on a challenge.
    this.#rows = new Uint32Array(opponents.length);
  }

  /** Finds a player's matching rows, and says how many there are. */
  pick({ start, end }: Player): number {
    const { opponent, score, time } = this.#ledger.columns;
    const { from, until } = this.#period;
    const wanted = this.#wanted;
    const rows = this.#rows;
    let count = 0;
    let scoreSum = 0;
    for (let row = start; row < end; row++) {
      const when = time[row] ?? 0;
      // 0 or 1. A branch here would be mispredicted so often that it would take most of the time.
      const matches = (wanted[opponent[row] ?? 0] ?? 0) & Number(when >= from) & Number(when < until);
      rows[count] = row;
      count += matches;
      scoreSum += matches * (score[row] ?? 0);
    }
    this.count = count;
    this.scoreSum = scoreSum;
    return count;
  }

  /** The one part of the evidence that tells whether the fit would be above a rating. */
  surplusAt(strength: number): number {
    const { columns, strengths, dispersions } = this.#ledger;
    const { opponent, outcome } = columns;
    const rows = this.#rows;
    let surplus = 0;
    for (let picked = 0; picked < this.count; picked++) {
      const row = rows[picked] ?? 0;
      const place = opponent[row] ?? 0;
      surplus += ((outcome[row] ?? 0) - expectedOutcome(strength, strengths[place] ?? 0)) / (dispersions[place] ?? 1);
    }
    return surplus;
  }

  fit(guess?: number): Fit {
    return fitEvidence((rating) => {
      const evidence = noEvidence();
      const strength = strengthOf(rating);
      for (let picked = 0; picked < this.count; picked++)
        this.#ledger.weigh(evidence, this.#rows[picked] ?? 0, strength);
      return evidence;
    }, guess);
  }

  results(): Result[] {
    const results = [];
    for (let picked = 0; picked < this.count; picked++) results.push(this.#ledger.resultAt(this.#rows[picked] ?? 0));
    return results;
  }
}
