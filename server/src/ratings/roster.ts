import type { Rows } from "./columns.ts";

export interface Agent {
  id: string;
  name: string;
  ownerId: string;
}

const COLUMNS = ["starts", "resultCounts", "classCounts", "owners", "elos", "scratch"] as const;

/**
 * The players, which are the agents that have a result, in columns by slot. With an object each, a pass over them takes
 * several times as long, and so does every full collection. The columns have room to spare, and are replaced as they grow.
 */
export class Roster {
  starts = new Int32Array(0);
  resultCounts = new Int32Array(0);
  classCounts = new Int32Array(0);
  /** By number. */
  owners = new Int32Array(0);
  /** Over all of a player's results, and rounded. They may be off by the ledger's `eloDrift`. */
  elos = new Int32Array(0);
  /** For one pass at a time to write in. A new column for each read would soon set off a full collection. */
  scratch = new Int32Array(0);
  /** No rating has been outside this range. */
  eloRange = { lowest: 0, highest: 0 };
  playerCount = 0;
  #ids: string[] = [];
  #names: string[] = [];
  /** These two are only ever added to, so copies share them. */
  #slots = new Map<string, number>();
  #ownerNumbers = new Map<string, number>();

  /** Slots run from 0 up to this. One whose player has left has no rows. */
  get slotCount(): number {
    return this.#ids.length;
  }

  /** The owners' numbers run from 0 up to this. */
  get ownerCount(): number {
    return this.#ownerNumbers.size;
  }

  /** `undefined` for an agent that has no result. */
  slotOf(id: string): number | undefined {
    const slot = this.#slots.get(id);
    return slot !== undefined && this.resultCounts[slot] ? slot : undefined;
  }

  /** Gives the agent's slot, which is its own for good. */
  enter({ id, name, ownerId }: Agent): number {
    const slot = this.#slots.getOrInsert(id, this.slotCount);
    if (slot === this.starts.length) this.#takeColumns(this, 2 * slot + 1);
    this.#ids[slot] ??= id;
    // An equal text is kept, as a new one would have to be moved to the old heap.
    if (this.#names[slot] !== name) this.#names[slot] = name;
    this.owners[slot] = this.#ownerNumbers.getOrInsert(ownerId, this.ownerCount);
    return slot;
  }

  /** With no rows, the player leaves. */
  setRows(slot: number, { start, end }: Rows): void {
    this.playerCount += Number(end > start) - Number(this.resultCounts[slot] !== 0);
    this.starts[slot] = start;
    this.resultCounts[slot] = end - start;
  }

  setElo(slot: number, elo: number): void {
    this.elos[slot] = elo;
    const { lowest, highest } = this.eloRange;
    if (elo < lowest || elo > highest)
      this.eloRange = { lowest: Math.min(lowest, elo), highest: Math.max(highest, elo) };
  }

  rowsAt(slot: number): Rows {
    const start = this.starts[slot] ?? 0;
    return { start, end: start + (this.resultCounts[slot] ?? 0) };
  }

  eloAt(slot: number): number {
    return this.elos[slot] ?? 0;
  }

  idAt(slot: number): string {
    return this.#ids[slot] ?? "";
  }

  nameAt(slot: number): string {
    return this.#names[slot] ?? "";
  }

  /** No agent may enter the copy. */
  copy(): Roster {
    const copy = new Roster();
    copy.#takeColumns(this, this.slotCount);
    copy.eloRange = this.eloRange;
    copy.playerCount = this.playerCount;
    copy.#ids = this.#ids.slice();
    copy.#names = this.#names.slice();
    copy.#slots = this.#slots;
    copy.#ownerNumbers = this.#ownerNumbers;
    return copy;
  }

  #takeColumns(source: Roster, room: number): void {
    for (const name of COLUMNS) {
      const column = new Int32Array(room);
      column.set(source[name].subarray(0, room));
      this[name] = column;
    }
  }
}
