import { type Census, takeCensus } from "./census.ts";
import { expectedOutcome, fitEvidence, noEvidence, strengthOf, type Fit } from "./fit.ts";
import { LABEL_NAMES, type Labels, type Ledger, type Result } from "./ledger.ts";
import { listRows, type Condition, type Period, type RowSet } from "./row-index.ts";
import type { Requirement } from "./tiers.ts";

export interface BoardFilter extends Partial<Labels> {
  period?: Period;
}

export function hasLabels(labels: Labels, filter: Partial<Labels>): boolean {
  return LABEL_NAMES.every((name) => labels[name] === (filter[name] ?? labels[name]));
}

function conditionsOf({ opponents }: Ledger, filter: BoardFilter): Condition[] {
  const { period } = filter;
  const onLabels = LABEL_NAMES.filter((name) => filter[name] !== undefined).map((name) => ({
    name: `${name} ${filter[name]}`,
    opponent: (place: number) => opponents[place]?.[name] === filter[name],
  }));
  return period ? [...onLabels, { name: `period ${period.from} ${period.until}`, period }] : onLabels;
}

/** A filter's first use reads every result. This does that ahead, for each label in use and for each of `periods`. */
export async function prepareFilters(ledger: Ledger, periods: Period[]): Promise<void> {
  const onLabels = LABEL_NAMES.flatMap((name) =>
    Array.from(new Set(ledger.opponents.map((opponent) => opponent[name])), (value) => ({ [name]: value })),
  );
  const filters = [...onLabels, ...periods.map((period) => ({ period }))];
  for (const condition of filters.flatMap((filter) => conditionsOf(ledger, filter))) await ledger.prepare(condition);
}

/** The results that match a filter, for one player at a time. While it is in use, the ledger must not change, and no
 * other selection may be made. */
export class Selection {
  /** Whether every result matches. */
  readonly isWhole: boolean;
  readonly #ledger: Ledger;
  readonly #matching: RowSet;
  /** The matching rows of the player last picked. */
  readonly #rows: Uint32Array;
  #count = 0;

  constructor(ledger: Ledger, filter: BoardFilter) {
    const conditions = conditionsOf(ledger, filter);
    this.isWhole = conditions.length === 0;
    this.#ledger = ledger;
    this.#matching = ledger.rowsMeeting(conditions);
    // An agent has at most one rated result on a challenge.
    this.#rows = new Uint32Array(ledger.opponents.length);
  }

  census(requirement: Requirement): Census {
    return takeCensus(this.#ledger.roster, this.#matching, requirement);
  }

  /** Says how many of a player's results match. The methods below are about the player last picked. */
  pick(slot: number): number {
    const { starts, resultCounts } = this.#ledger.roster;
    const start = starts[slot] ?? 0;
    return (this.#count = listRows(this.#matching, start, start + (resultCounts[slot] ?? 0), this.#rows));
  }

  meanScore(): number {
    const { score } = this.#ledger.columns;
    let sum = 0;
    for (let picked = 0; picked < this.#count; picked++) sum += score[this.#rows[picked] ?? 0] ?? 0;
    return sum / this.#count;
  }

  /** The one part of the evidence that tells whether the fit would be above a rating. */
  surplusAt(strength: number): number {
    const { columns, strengths, dispersions } = this.#ledger;
    const { opponent, outcome } = columns;
    const rows = this.#rows;
    let surplus = 0;
    for (let picked = 0; picked < this.#count; picked++) {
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
      for (let picked = 0; picked < this.#count; picked++)
        this.#ledger.weigh(evidence, this.#rows[picked] ?? 0, strength);
      return evidence;
    }, guess);
  }

  results(): Result[] {
    const results = [];
    for (let picked = 0; picked < this.#count; picked++) results.push(this.#ledger.resultAt(this.#rows[picked] ?? 0));
    return results;
  }
}
