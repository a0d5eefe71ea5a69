// No board is stored. Whether an agent's rating is above a given one can be told without fitting it, from its surplus
// at that rating. So one pass over the ledger finds any page of any board, and fits only the agents near that page.
// Those whose ceiling is below the page are passed over unread.
// With no filter the ledger has each player's rating, or one close to it, and a ladder of those says who is near.
import { strengthOf, surplusNeeded } from "./fit.ts";
import { Ladder } from "./ladder.ts";
import type { Ledger, Result } from "./ledger.ts";
import { hasLabels, Selection, type BoardFilter } from "./selection.ts";
import { meets, requirementOf, type Requirement } from "./tiers.ts";

/** What a board is ordered by, from the first field to the last. */
export interface Position {
  established: boolean;
  elo: number;
  meanScore: number;
  agentId: string;
}

export interface Standing extends Position {
  name: string;
  interval: number;
  /** Those that are on this board. */
  results: Result[];
}

export interface BoardPage {
  standings: Standing[];
  /** How many agents come before the first standing. */
  ahead: number;
  total: number;
}

interface Contender extends Position {
  slot: number;
}

interface Found {
  contenders: Contender[];
  /** How many players come before the first of them. */
  ahead: number;
}

interface Threshold {
  strength: number;
  surplus: number;
}

/** A position, with the ratings from which an agent's `elo` equals its own, and is higher. */
interface Bar {
  position: Position;
  equal: Threshold;
  higher: Threshold;
}

function barAt(position: Position): Bar {
  const threshold = (rating: number): Threshold => ({ strength: strengthOf(rating), surplus: surplusNeeded(rating) });
  return { position, equal: threshold(position.elo - 0.5), higher: threshold(position.elo + 0.5) };
}

function winsTie(meanScore: number, agentId: string, other: Position): boolean {
  return meanScore === other.meanScore ? agentId <= other.agentId : meanScore > other.meanScore;
}

/** For two that are both established or both provisional. */
function byPosition(a: Position, b: Position): number {
  return b.elo - a.elo || (winsTie(a.meanScore, a.agentId, b) ? -1 : 1);
}

/** The agents ranked by the results that match a filter. Use it at once, before the ledger changes or another board is made. */
export class Board {
  readonly #ledger: Ledger;
  readonly #selection: Selection;
  readonly #requirement: Requirement;
  /** Whether the ledger's own ratings of the players are those on this board. */
  readonly #isFitted: boolean;
  readonly #ceilings: Int16Array;

  constructor(ledger: Ledger, filter: BoardFilter = {}) {
    this.#ledger = ledger;
    this.#selection = new Selection(ledger, filter);
    this.#requirement = requirementOf(ledger, (labels) => hasLabels(labels, filter));
    this.#isFitted = this.#selection.isWhole && ledger.eloDrift === 0;
    this.#ceilings = ledger.ceilings.within(filter.weightClass);
  }

  /** `undefined` if the agent has no result on this board. */
  standingOf(agentId: string): Standing | undefined {
    const { roster } = this.#ledger;
    const slot = roster.slotOf(agentId);
    const onBoard = slot === undefined ? 0 : this.#selection.pick(slot);
    if (slot === undefined || onBoard === 0) return undefined;
    const established = meets(
      this.#requirement,
      roster.resultCounts[slot] ?? 0,
      roster.classCounts[slot] ?? 0,
      onBoard,
    );
    return this.#standingAt(this.#place(slot, established === 1));
  }

  /** The first `count` standings that follow a position, or from the top. */
  page(after: Position | undefined, count: number): BoardPage {
    const { established, provisional, above, below } = this.#selection.isWhole
      ? new Ladder(this.#ledger).stretchFrom(after, count)
      : this.#selection.census(this.#requirement);
    const isPastEstablished = after?.established === false;
    const upper = isPastEstablished
      ? { contenders: [], ahead: established.length }
      : this.#search(established, true, after, count);
    const lower = this.#search(
      provisional,
      false,
      isPastEstablished ? after : undefined,
      count - upper.contenders.length,
    );
    return {
      standings: [...upper.contenders, ...lower.contenders].map((contender) => this.#standingAt(contender)),
      ahead: above + upper.ahead + lower.ahead,
      total: above + established.length + provisional.length + below,
    };
  }

  /** Among players that are all established or all provisional, the first `count` that follow a position. */
  #search(slots: Int32Array, established: boolean, after: Position | undefined, count: number): Found {
    if (!after && count === 0) return { contenders: [], ahead: 0 };
    const top = after && barAt(after);
    const drift = this.#ledger.ceilings.drift.most;
    let bottom: Bar | undefined;
    let contenders: Contender[] = [];
    let ahead = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      if (bottom && (this.#ceilings[slot] ?? Infinity) + drift < bottom.position.elo) continue;
      this.#selection.pick(slot);
      if (bottom && !this.#reaches(slot, bottom)) continue;
      if (top && this.#reaches(slot, top)) {
        ahead++;
      } else if (count > 0) {
        if (contenders.push(this.#place(slot, established, (bottom ?? top)?.position.elo)) < 2 * count) continue;
        contenders = contenders.toSorted(byPosition).slice(0, count);
        const last = contenders.at(-1);
        bottom = last && barAt(last);
      }
    }
    return { contenders: contenders.toSorted(byPosition).slice(0, count), ahead };
  }

  /** Whether the picked player is at the bar's position or ahead of it. */
  #reaches(slot: number, { position, equal, higher }: Bar): boolean {
    const selection = this.#selection;
    if (this.#isFitted) {
      const elo = this.#ledger.roster.eloAt(slot);
      if (elo !== position.elo) return elo > position.elo;
    } else {
      if (selection.surplusAt(equal.strength) < equal.surplus) return false;
      if (selection.surplusAt(higher.strength) >= higher.surplus) return true;
    }
    return winsTie(selection.meanScore(), this.#ledger.roster.idAt(slot), position);
  }

  /** The picked player's position. */
  #place(slot: number, established: boolean, guess?: number): Contender {
    const selection = this.#selection;
    return {
      established,
      elo: this.#isFitted ? this.#ledger.roster.eloAt(slot) : Math.round(selection.fit(guess).rating),
      meanScore: selection.meanScore(),
      agentId: this.#ledger.roster.idAt(slot),
      slot,
    };
  }

  #standingAt({ established, elo, meanScore, agentId, slot }: Contender): Standing {
    const selection = this.#selection;
    selection.pick(slot);
    const interval = Math.round(selection.fit(elo).interval);
    const name = this.#ledger.roster.nameAt(slot);
    return { established, elo, meanScore, agentId, name, interval, results: selection.results() };
  }
}
