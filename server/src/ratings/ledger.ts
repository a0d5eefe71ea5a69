import type { ChallengeFormat, WeightClass } from "../../../generated/types.ts";
import { takeTurnsAndRest } from "../platform/turns.ts";
import { Ceilings } from "./ceilings.ts";
import { areEqualRows, copyRows, emptyColumns, type Rows } from "./columns.ts";
import { Drift } from "./drift.ts";
import {
  addGame,
  expectedOutcome,
  fitEvidence,
  noEvidence,
  outcomeOf,
  strengthOf,
  type Baseline,
  type Evidence,
  type Game,
} from "./fit.ts";
import { type Agent, Roster } from "./roster.ts";
import { RowIndex, type Condition, type RowSet } from "./row-index.ts";

/** What leaderboards filter by. */
export interface Labels {
  category: string;
  format: ChallengeFormat;
  weightClass: WeightClass;
}

export const LABEL_NAMES = ["category", "format", "weightClass"] as const;

/** A revision that has been played. Its baseline and weight class are its own; the rest follows its challenge. */
export interface Opponent extends Labels, Baseline {
  revisionId: string;
  challengeId: string;
  rating: number;
}

/** How many rated challenges with these labels an agent can start. */
export interface Offer extends Labels {
  count: number;
}

/** A rated attempt's counted outcome. The time is in whole seconds since 1970. */
export type StoredResult = [revisionId: string, objective: number, penaltyPoints: number, score: number, time: number];

export interface AgentRecord extends Agent {
  results: StoredResult[];
}

export interface Result extends Game {
  opponent: Opponent;
  time: number;
}

const SPARE_ROOM = 1.5;
const ROWS_A_STEP = 50_000;

/** Every rated result, in memory at 17 bytes each, and laid out so that one pass over all of them is quick. */
export class Ledger {
  readonly opponents: Readonly<Opponent>[] = [];
  /** These two have a value for each opponent. */
  readonly strengths: number[] = [];
  readonly dispersions: number[] = [];
  readonly ceilings: Ceilings = new Ceilings(this);
  roster = new Roster();
  offers: Offer[] = [];
  columns = emptyColumns(0);
  resultCount = 0;
  /** No result is older than this. */
  firstTime = Infinity;
  readonly #opponentPlaces = new Map<string, number>();
  #index = new RowIndex(this.columns);
  #usedRows = 0;
  readonly #drift: Drift = new Drift(this, (slot) => this.#fitElo(slot, this.roster.eloAt(slot)));

  /**
   * The most by which an elo in the roster can be off. It is 0, except from a change in an opponent's rating until
   * `refreshElos` has ended.
   */
  get eloDrift(): number {
    return this.#drift.most;
  }

  hasOpponent(revisionId: string): boolean {
    return this.#opponentPlaces.has(revisionId);
  }

  /** Adds an opponent, or replaces its labels and its rating. */
  setOpponent(opponent: Opponent): void {
    const place = this.#opponentPlaces.get(opponent.revisionId) ?? this.opponents.length;
    const earlier = this.opponents[place] ?? opponent;
    for (const drift of [this.#drift, this.ceilings.drift]) drift.add(place, opponent.rating - earlier.rating);
    if (LABEL_NAMES.some((name) => opponent[name] !== earlier[name])) this.#index = new RowIndex(this.columns);
    this.#opponentPlaces.set(opponent.revisionId, place);
    this.opponents[place] = opponent;
    this.strengths[place] = strengthOf(opponent.rating);
    this.dispersions[place] = opponent.dispersion;
  }

  /** Replaces all that is known of an agent. Its opponents must have been added. */
  setRecord(record: AgentRecord): void {
    const { results } = record;
    if (results.length === 0 && this.roster.slotOf(record.id) === undefined) return;
    if (this.#usedRows + results.length > this.columns.outcome.length) this.#compact(results.length);
    const start = this.#usedRows;
    const classes = new Set<WeightClass>();
    for (const [revisionId, objective, penaltyPoints, score, time] of results) {
      const row = this.#usedRows++;
      const place = this.#opponentPlaces.get(revisionId) ?? -1;
      const { starterObjective, weightClass } = this.#opponentAt(place);
      this.columns.opponent[row] = place;
      this.columns.outcome[row] = outcomeOf(objective, starterObjective, penaltyPoints);
      this.columns.score[row] = score;
      this.columns.time[row] = time;
      this.firstTime = Math.min(this.firstTime, time);
      classes.add(weightClass);
    }
    const { roster } = this;
    const rows = { start, end: this.#usedRows };
    const slot = roster.enter(record);
    const earlier = roster.rowsAt(slot);
    if (areEqualRows(this.columns, earlier, rows)) {
      // A rebuild sets every record again. Keeping both copies for a while would double the memory.
      this.#usedRows = start;
      return;
    }
    this.resultCount += results.length - (earlier.end - earlier.start);
    roster.setRows(slot, rows);
    roster.classCounts[slot] = classes.size;
    this.#fitElo(slot);
    this.ceilings.fit(slot);
  }

  rowsMeeting(conditions: Condition[]): RowSet {
    return this.#index.rowsMeeting(conditions, this.#usedRows, this.opponents.length);
  }

  /** Does ahead, in turns, what a condition's first use would do at once. The ledger may change meanwhile. */
  async prepare(condition: Condition): Promise<void> {
    const turn = takeTurnsAndRest();
    while (
      this.#index.extend(condition, this.#usedRows, this.opponents.length, ROWS_A_STEP).rowCount < this.#usedRows
    ) {
      if (turn.isOver()) await turn.next();
    }
  }

  /** Fits the players to the opponents' ratings as they now are. */
  refreshElos(): Promise<void> {
    return this.#drift.settle();
  }

  /** For after opponents' ratings have changed. It ends once boards are quick again, and the rest goes on in the background. */
  async followOpponents(): Promise<void> {
    await this.#drift.narrow();
    void this.#drift.settle({ rests: true }).then(() => this.ceilings.drift.settle({ rests: true }));
  }

  /** The results as they are at the call, with challenge ratings of its own. It shares the rows, as no player's are rewritten. */
  snapshot(): Ledger {
    const copy = new Ledger();
    for (const opponent of this.opponents) copy.setOpponent(opponent);
    copy.#usedRows = this.columns.outcome.length;
    copy.#index = new RowIndex(this.columns);
    copy.roster = this.roster.copy();
    copy.#drift.copyFrom(this.#drift);
    const { offers, columns, resultCount, firstTime } = this;
    Object.assign(copy, { offers, columns, resultCount, firstTime });
    return copy;
  }

  /** Adds a row's result to the evidence about an agent of this strength. */
  weigh(evidence: Evidence, row: number, strength: number): void {
    const place = this.columns.opponent[row] ?? 0;
    const expected = expectedOutcome(strength, this.strengths[place] ?? 0);
    addGame(evidence, expected, this.columns.outcome[row] ?? 0, this.dispersions[place] ?? 1);
  }

  ratingOf({ start, end }: Rows, guess?: number): number {
    return fitEvidence((rating) => {
      const evidence = noEvidence();
      const strength = strengthOf(rating);
      for (let row = start; row < end; row++) this.weigh(evidence, row, strength);
      return evidence;
    }, guess).rating;
  }

  resultAt(row: number): Result {
    const opponent = this.#opponentAt(this.columns.opponent[row] ?? -1);
    return {
      challengeRating: opponent.rating,
      outcome: this.columns.outcome[row] ?? 0,
      dispersion: opponent.dispersion,
      opponent,
      time: this.columns.time[row] ?? 0,
    };
  }

  #fitElo(slot: number, guess?: number): void {
    this.roster.setElo(slot, Math.round(this.ratingOf(this.roster.rowsAt(slot), guess)));
  }

  #opponentAt(place: number): Opponent {
    const opponent = this.opponents[place];
    if (!opponent) throw new Error("A result names a revision that the ledger doesn't have.");
    return opponent;
  }

  /** Drops the rows of replaced records, and makes room for more. */
  #compact(neededRows: number): void {
    const columns = emptyColumns(Math.ceil((this.resultCount + neededRows) * SPARE_ROOM));
    let used = 0;
    for (let slot = 0; slot < this.roster.slotCount; slot++) {
      const rows = this.roster.rowsAt(slot);
      copyRows(this.columns, rows, columns, used);
      this.roster.starts[slot] = used;
      used += rows.end - rows.start;
    }
    this.columns = columns;
    this.#index = new RowIndex(columns);
    this.#usedRows = used;
  }
}
