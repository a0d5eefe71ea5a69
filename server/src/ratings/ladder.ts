import type { Census } from "./census.ts";
import type { Ledger } from "./ledger.ts";
import type { Roster } from "./roster.ts";
import { meets, type Requirement, requirementOf } from "./tiers.ts";

const NO_SLOT = -1;

/** The players on each rung, as a chain through their slots, in rising order. */
interface Rungs {
  /** These two are by rung. */
  counts: Int32Array;
  firsts: Int32Array;
  /** By slot, in the roster's scratch column. */
  nexts: Int32Array;
}

/** Nothing may follow the loop. V8 compiles it as it runs, and would drop that code on reaching what it hasn't seen. */
function placePlayers(roster: Roster, needed: Requirement, { counts, firsts, nexts }: Rungs): void {
  const { slotCount, resultCounts, classCounts, elos, eloRange } = roster;
  const { highest } = eloRange;
  const eloCount = counts.length >> 1;
  for (let slot = slotCount - 1; slot >= 0; slot--) {
    const results = resultCounts[slot] ?? 0;
    if (results === 0) continue;
    const isProvisional = 1 - meets(needed, results, classCounts[slot] ?? 0, results);
    const rung = isProvisional * eloCount + highest - (elos[slot] ?? 0);
    counts[rung] = (counts[rung] ?? 0) + 1;
    nexts[slot] = firsts[rung] ?? NO_SLOT;
    firsts[rung] = slot;
  }
}

/**
 * The all-time board without its tie-breaks: a rung for each rating of established players from the highest down, then one
 * for each of provisional players. There are few rungs, however many players. Each player is within the ledger's
 * `eloDrift` of its true rung.
 */
export class Ladder {
  readonly highestElo: number;
  readonly #eloCount: number;
  readonly #drift: number;
  readonly #rungs: Rungs;

  constructor(ledger: Ledger) {
    const { roster } = ledger;
    const { lowest, highest } = roster.eloRange;
    this.highestElo = highest;
    this.#eloCount = highest - lowest + 1;
    this.#drift = ledger.eloDrift;
    const counts = new Int32Array(2 * this.#eloCount);
    this.#rungs = { counts, firsts: new Int32Array(counts.length).fill(NO_SLOT), nexts: roster.scratch };
    const requirement = requirementOf(ledger, () => true);
    placePlayers(roster, requirement, this.#rungs);
  }

  /** How many established players have each rating, from `highestElo` down. */
  get establishedCounts(): Int32Array {
    return this.#rungs.counts.subarray(0, this.#eloCount);
  }

  /** Some neighbouring rungs. Every player above them is ahead of the position, and none below is among the next `count`. */
  stretchFrom(position: { established: boolean; elo: number } | undefined, count: number): Census {
    const { counts } = this.#rungs;
    const { established = true, elo = this.highestElo } = position ?? {};
    const steps = Math.max(0, Math.min(this.#eloCount - 1, this.highestElo - elo));
    const nearest = established ? steps : this.#eloCount + steps;
    const first = Math.max(0, nearest - this.#drift);
    let last = nearest + this.#drift;
    for (let held = 0; held < count && last < counts.length - 1;) held += counts[++last] ?? 0;
    // Those players may have fallen, and others may have risen to meet them.
    if (count > 0) last += 2 * this.#drift;

    const playersOn = (start: number, end?: number): number =>
      counts.subarray(start, end).reduce((total, players) => total + players, 0);
    return {
      established: this.#slotsOn(first, Math.min(last + 1, this.#eloCount)),
      provisional: this.#slotsOn(Math.max(first, this.#eloCount), last + 1),
      above: playersOn(0, first),
      below: playersOn(last + 1),
    };
  }

  /** The players on the rungs from `start` up to `end`. */
  #slotsOn(start: number, end: number): Int32Array {
    const { firsts, nexts } = this.#rungs;
    const slots = [];
    for (const first of firsts.subarray(start, end)) {
      for (let slot = first; slot !== NO_SLOT; slot = nexts[slot] ?? NO_SLOT) slots.push(slot);
    }
    return Int32Array.from(slots);
  }
}
