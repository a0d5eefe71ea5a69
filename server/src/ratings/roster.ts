import type { Rows } from "./columns.ts";

/** What a pass over all players needs to know of each. */
export interface Entry extends Rows {
  readonly classCount: number;
  /** The player's own for as long as it has a result. */
  readonly slot: number;
}

/**
 * The players' entries and their overall ratings, in columns by slot. A pass over their own scattered objects takes several
 * times as long. The columns have room to spare, and are replaced as they grow.
 */
export class Roster {
  starts = new Int32Array(0);
  resultCounts = new Int32Array(0);
  classCounts = new Int32Array(0);
  /** Over all of a player's results, and rounded. They may be off by the ledger's `eloDrift`. */
  elos = new Int32Array(0);
  /** For one pass at a time to write in. A new column for each read would soon set off a full collection. */
  scratch = new Int32Array(0);
  /** No rating has been outside this range. */
  eloRange = { lowest: 0, highest: 0 };
  #ids: string[] = [];

  /** Slots run from 0 up to this. One whose player has left has no rows. */
  get slotCount(): number {
    return this.#ids.length;
  }

  /** A new player takes the slot after the last. */
  set(id: string, { start, end, classCount, slot }: Entry): void {
    this.#ids[slot] = id;
    if (slot === this.starts.length) this.#takeColumns(this, 2 * slot + 1);
    this.starts[slot] = start;
    this.resultCounts[slot] = end - start;
    this.classCounts[slot] = classCount;
  }

  setElo(slot: number, elo: number): void {
    this.elos[slot] = elo;
    const { lowest, highest } = this.eloRange;
    if (elo < lowest || elo > highest)
      this.eloRange = { lowest: Math.min(lowest, elo), highest: Math.max(highest, elo) };
  }

  vacate(slot: number): void {
    this.set("", { start: 0, end: 0, classCount: 0, slot });
  }

  eloAt(slot: number): number {
    return this.elos[slot] ?? 0;
  }

  idAt(slot: number): string {
    return this.#ids[slot] ?? "";
  }

  copy(): Roster {
    const copy = new Roster();
    copy.#takeColumns(this, this.starts.length);
    copy.eloRange = this.eloRange;
    copy.#ids = this.#ids.slice();
    return copy;
  }

  #takeColumns(source: Roster, room: number): void {
    for (const name of ["starts", "resultCounts", "classCounts", "elos", "scratch"] as const) {
      const column = new Int32Array(room);
      column.set(source[name]);
      this[name] = column;
    }
  }
}
