import type { Rows } from "./columns.ts";

/** What a pass over all players needs to know of each. */
export interface Entry extends Rows {
  readonly classCount: number;
  /** The player's own for as long as it has a result. */
  readonly slot: number;
}

const FIELDS = 3;

/** The players' entries, side by side in memory. A pass over their own scattered objects takes several times as long. */
export class Roster {
  #numbers = new Int32Array(FIELDS);
  #ids: string[] = [];

  /** Slots run from 0 up to this. One whose player has left has no rows. */
  get slotCount(): number {
    return this.#ids.length;
  }

  /** A new player takes the slot after the last. */
  set(id: string, { start, end, classCount, slot }: Entry): void {
    this.#ids[slot] = id;
    if (FIELDS * slot >= this.#numbers.length)
      this.#numbers = new Int32Array(this.#numbers.buffer.transfer(2 * this.#numbers.byteLength));
    this.#numbers.set([start, end, classCount], FIELDS * slot);
  }

  vacate(slot: number): void {
    this.set("", { start: 0, end: 0, classCount: 0, slot });
  }

  entryAt(slot: number): Entry {
    const numbers = this.#numbers;
    const first = FIELDS * slot;
    return { start: numbers[first] ?? 0, end: numbers[first + 1] ?? 0, classCount: numbers[first + 2] ?? 0, slot };
  }

  idAt(slot: number): string {
    return this.#ids[slot] ?? "";
  }

  copy(): Roster {
    const copy = new Roster();
    copy.#numbers = this.#numbers.slice();
    copy.#ids = this.#ids.slice();
    return copy;
  }
}
