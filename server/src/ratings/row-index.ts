import { LRUCache } from "lru-cache";
import type { Columns, Rows } from "./columns.ts";

/** A bit for each row of a ledger, from the lowest bit of the first word on. */
export type RowSet = Int32Array;

/** In seconds since 1970. `until` is just outside it. */
export interface Period {
  from: number;
  until: number;
}

/** One thing that a board may ask of a result. `name` must tell it from any other. */
export interface Condition {
  name: string;
  /** Takes an opponent's place. */
  opponent?: (place: number) => boolean;
  period?: Period;
}

/** A set in which only the first `rowCount` rows have been marked. */
interface PartSet {
  bits: RowSet;
  rowCount: number;
}

/** Room for every category, format and weight class, and for years of seasons. */
const MOST_SETS = 64;

const ALL_TIME: Period = { from: 0, until: Infinity };

/** The rows that meet each condition that was asked for lately. A set is extended as rows are added. */
export class RowIndex {
  readonly #columns: Columns;
  readonly #sets = new LRUCache<string, PartSet>({ max: MOST_SETS });
  /** Used again and again. A new one for each read would soon set off a full collection. */
  readonly #common: RowSet;

  constructor(columns: Columns) {
    this.#columns = columns;
    // `bitsFrom` reads a word past the last row's.
    this.#common = new Int32Array(2 + (columns.time.length >> 5));
  }

  /** Those of the first `rowCount` rows that meet all of the conditions. The next call overwrites the set. */
  rowsMeeting(conditions: Condition[], rowCount: number, opponentCount: number): RowSet {
    const all = conditions.length > 0 ? conditions : [{ name: "any" }];
    const [first, ...others] = all.map((condition) => this.extend(condition, rowCount, opponentCount).bits);
    const common = this.#common;
    common.set(first ?? []);
    for (const bits of others) {
      for (let word = 0; word < bits.length; word++) common[word] = (common[word] ?? 0) & (bits[word] ?? 0);
    }
    return common;
  }

  /** Brings a condition's set up to `rowCount` rows, or `mostRows` nearer to that. */
  extend(condition: Condition, rowCount: number, opponentCount: number, mostRows = Infinity): PartSet {
    const set = this.#sets.get(condition.name) ?? {
      bits: new Int32Array(this.#common.length),
      rowCount: 0,
    };
    this.#sets.set(condition.name, set);
    const rows = { start: set.rowCount, end: Math.min(rowCount, set.rowCount + mostRows) };
    if (rows.start < rows.end) this.#mark(set.bits, rows, condition, opponentCount);
    set.rowCount = rows.end;
    return set;
  }

  #mark(bits: RowSet, { start, end }: Rows, condition: Condition, opponentCount: number): void {
    const wanted = new Uint8Array(opponentCount).map((_, place) => Number(condition.opponent?.(place) ?? true));
    const { from, until } = condition.period ?? ALL_TIME;
    const { opponent, time } = this.#columns;
    for (let row = start; row < end; row++) {
      const when = time[row] ?? 0;
      // 0 or 1. A branch here would be mispredicted so often that it would take most of the time.
      const meets = (wanted[opponent[row] ?? 0] ?? 0) & Number(when >= from) & Number(when < until);
      bits[row >> 5] = (bits[row >> 5] ?? 0) | (meets << row);
    }
  }
}

/** The bits of 32 rows from `row` on, or of those up to `end`. The lowest is that of `row`. */
function bitsFrom(set: RowSet, row: number, end: number): number {
  const bits = ((set[row >> 5] ?? 0) >>> row) | (((set[(row >> 5) + 1] ?? 0) << 1) << ~row);
  return bits & (-1 >>> (32 - Math.min(32, end - row)));
}

function countOnes(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many of the rows from `start` up to `end` are in a set. */
export function countRows(set: RowSet, start: number, end: number): number {
  let count = 0;
  for (let row = start; row < end; row += 32) count += countOnes(bitsFrom(set, row, end));
  return count;
}

/** Writes those of these rows that are in a set to `list`, in order, and says how many there are. */
export function listRows(set: RowSet, start: number, end: number, list: Uint32Array): number {
  let count = 0;
  for (let row = start; row < end; row += 32) {
    for (let bits = bitsFrom(set, row, end); bits !== 0; bits &= (bits - 1) | 0) {
      list[count++] = row + 31 - Math.clz32(bits & ~((bits - 1) | 0));
    }
  }
  return count;
}
