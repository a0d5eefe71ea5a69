import type { ChallengeFormat, WeightClass } from "../../../generated/types.ts";
import { outcomeOf, type Baseline, type Game } from "./fit.ts";

/** What leaderboards filter by. */
export interface Labels {
  category: string;
  format: ChallengeFormat;
  weightClass: WeightClass;
}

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

export interface Agent {
  id: string;
  name: string;
  ownerId: string;
}

export interface AgentRecord extends Agent {
  results: StoredResult[];
}

/** An agent with at least one result. Its results are the rows from `start` up to `end`. */
export interface Player extends Agent {
  readonly start: number;
  readonly end: number;
  readonly classCount: number;
}

export interface Result extends Game {
  opponent: Opponent;
  time: number;
}

export interface Columns {
  /** A place in `Ledger.opponents`. */
  opponent: Uint32Array;
  outcome: Float64Array;
  score: Uint8Array;
  time: Uint32Array;
}

const COLUMN_NAMES = ["opponent", "outcome", "score", "time"] as const;
const SPARE_ROOM = 1.5;

function emptyColumns(rows: number): Columns {
  return {
    opponent: new Uint32Array(rows),
    outcome: new Float64Array(rows),
    score: new Uint8Array(rows),
    time: new Uint32Array(rows),
  };
}

/** Every rated result, in memory at 17 bytes each, and laid out so that one pass over all of them is quick. */
export class Ledger {
  readonly opponents: Opponent[] = [];
  players = new Map<string, Player>();
  offers: Offer[] = [];
  columns = emptyColumns(0);
  resultCount = 0;
  /** No result is older than this. */
  firstTime = Infinity;
  readonly #opponentPlaces = new Map<string, number>();
  #usedRows = 0;

  hasOpponent(revisionId: string): boolean {
    return this.#opponentPlaces.has(revisionId);
  }

  addOpponent(opponent: Opponent): void {
    this.#opponentPlaces.set(opponent.revisionId, this.opponents.push(opponent) - 1);
  }

  /** Replaces all that is known of an agent. Its opponents must have been added. */
  setRecord({ id, name, ownerId, results }: AgentRecord): void {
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
    const earlier = this.players.get(id);
    this.resultCount += results.length - (earlier ? earlier.end - earlier.start : 0);
    if (results.length === 0) {
      this.players.delete(id);
    } else if (earlier?.name === name && earlier.ownerId === ownerId && this.#isRepeatedFrom(earlier, start)) {
      // A rebuild sets every record again. Keeping both copies for a while would double the memory.
      this.#usedRows = start;
    } else {
      this.players.set(id, { id, name, ownerId, start, end: this.#usedRows, classCount: classes.size });
    }
  }

  /** The results as they are now, with challenge ratings of its own. It shares the rows, as no player's are rewritten. */
  snapshot(): Ledger {
    const copy = new Ledger();
    for (const opponent of this.opponents) copy.addOpponent({ ...opponent });
    copy.players = new Map(this.players);
    copy.columns = this.columns;
    copy.#usedRows = this.columns.outcome.length;
    const { offers, resultCount, firstTime } = this;
    return Object.assign(copy, { offers, resultCount, firstTime });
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

  resultsOf({ start, end }: Player): Result[] {
    const results = [];
    for (let row = start; row < end; row++) results.push(this.resultAt(row));
    return results;
  }

  #opponentAt(place: number): Opponent {
    const opponent = this.opponents[place];
    if (!opponent) throw new Error("A result names a revision that the ledger doesn't have.");
    return opponent;
  }

  /** Whether the last rows, from `row` on, equal a player's. */
  #isRepeatedFrom({ start, end }: Player, row: number): boolean {
    const same = (column: Columns[keyof Columns]): boolean =>
      column.subarray(start, end).every((value, offset) => value === column[row + offset]);
    return end - start === this.#usedRows - row && COLUMN_NAMES.every((name) => same(this.columns[name]));
  }

  /** Drops the rows of replaced records, and makes room for more. */
  #compact(neededRows: number): void {
    const columns = emptyColumns(Math.ceil((this.resultCount + neededRows) * SPARE_ROOM));
    let used = 0;
    for (const { id, name, ownerId, start, end, classCount } of this.players.values()) {
      for (const column of COLUMN_NAMES) columns[column].set(this.columns[column].subarray(start, end), used);
      this.players.set(id, { id, name, ownerId, start: used, end: used + end - start, classCount });
      used += end - start;
    }
    this.columns = columns;
    this.#usedRows = used;
  }
}
