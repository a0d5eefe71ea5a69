import type { Roster } from "./roster.ts";
import { countRows, type RowSet } from "./row-index.ts";
import { meets, type Requirement } from "./tiers.ts";

/** The players that a page must look at, by slot, and how many others are on the board. */
export interface Census {
  established: Int32Array;
  provisional: Int32Array;
  above: number;
  below: number;
}

/** Every player with a row in the set. The lists are in the roster's scratch column. */
export function takeCensus(roster: Roster, matching: RowSet, requirement: Requirement): Census {
  const { slotCount, starts, resultCounts, classCounts, scratch } = roster;
  let [front, back] = [0, slotCount - 1];
  for (let slot = 0; slot < slotCount; slot++) {
    const start = starts[slot] ?? 0;
    const results = resultCounts[slot] ?? 0;
    const onBoard = countRows(matching, start, start + results);
    const isListed = Number(onBoard > 0);
    const isEstablished = isListed & meets(requirement, results, classCounts[slot] ?? 0, onBoard);
    // Both lists get every slot, and only the right one keeps it. Branches would often be mispredicted.
    scratch[front] = scratch[back] = slot;
    front += isEstablished;
    back -= isListed - isEstablished;
  }
  const provisional = scratch.subarray(back + 1, slotCount);
  // Earlier slots mostly have earlier ids, which win ties, so in the other order each tied player would have to be fitted.
  provisional.reverse();
  return { established: scratch.subarray(0, front), provisional, above: 0, below: 0 };
}
