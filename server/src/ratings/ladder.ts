import type { Census } from "./census.ts";
import type { Ledger } from "./ledger.ts";
import { meets, requirementOf } from "./tiers.ts";

/**
 * The all-time board without its tie-breaks: a rung for each rating of established players from the highest down, then one
 * for each of provisional players. There are few rungs, however many players. Each player is within the ledger's
 * `eloDrift` of its true rung.
 */
export class Ladder {
  readonly highestElo: number;
  readonly #eloCount: number;
  readonly #drift: number;
  /** How many players are on each rung. */
  readonly #counts: Int32Array;
  /** By slot. -1 for a player that has left. They are in the roster's scratch column. */
  readonly #rungs: Int32Array;

  constructor(ledger: Ledger) {
    const { slotCount, resultCounts, classCounts, elos, eloRange, scratch } = ledger.roster;
    const { lowest, highest } = eloRange;
    const requirement = requirementOf(ledger, () => true);
    const eloCount = highest - lowest + 1;
    const [counts, rungs] = [new Int32Array(2 * eloCount), scratch.subarray(0, slotCount)];
    for (let slot = 0; slot < slotCount; slot++) {
      const results = resultCounts[slot] ?? 0;
      const isProvisional = 1 - meets(requirement, results, classCounts[slot] ?? 0, results);
      const rung = isProvisional * eloCount + highest - (elos[slot] ?? 0);
      rungs[slot] = results > 0 ? rung : -1;
      if (results > 0) counts[rung] = (counts[rung] ?? 0) + 1;
    }
    [this.highestElo, this.#eloCount, this.#counts, this.#rungs] = [highest, eloCount, counts, rungs];
    this.#drift = ledger.eloDrift;
  }

  /** How many established players have each rating, from `highestElo` down. */
  get establishedCounts(): Int32Array {
    return this.#counts.subarray(0, this.#eloCount);
  }

  /** Some neighbouring rungs. Every player above them is ahead of the position, and none below is among the next `count`. */
  stretchFrom(position: { established: boolean; elo: number } | undefined, count: number): Census {
    const { established = true, elo = this.highestElo } = position ?? {};
    const steps = Math.max(0, Math.min(this.#eloCount - 1, this.highestElo - elo));
    const nearest = established ? steps : this.#eloCount + steps;
    const first = Math.max(0, nearest - this.#drift);
    let last = nearest + this.#drift;
    for (let held = 0; held < count && last < this.#counts.length - 1;) held += this.#counts[++last] ?? 0;
    // Those players may have fallen, and others may have risen to meet them.
    if (count > 0) last += 2 * this.#drift;

    const lists: [number[], number[]] = [[], []];
    const rungs = this.#rungs;
    for (let slot = 0; slot < rungs.length; slot++) {
      const rung = rungs[slot] ?? -1;
      // Unsigned, a rung above the first counts as far below. Two comparisons would often be mispredicted.
      if ((rung - first) >>> 0 <= last - first) lists[rung < this.#eloCount ? 0 : 1].push(slot);
    }
    const playersOn = (start: number, end?: number): number =>
      this.#counts.subarray(start, end).reduce((total, players) => total + players, 0);
    return {
      established: Int32Array.from(lists[0]),
      provisional: Int32Array.from(lists[1]),
      above: playersOn(0, first),
      below: playersOn(last + 1),
    };
  }
}
