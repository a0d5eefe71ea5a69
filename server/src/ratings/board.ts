// No board is stored. Whether an agent's rating is above a given one can be told without fitting it, from its surplus
// at that rating. So one pass over the ledger finds any page of any board, and fits only the agents near that page.
// With no filter the ledger has each player's rating, or one close to it, and a ladder of those says who is near.
import { strengthOf, surplusNeeded } from "./fit.ts";
import { Ladder } from "./ladder.ts";
import type { Ledger, Result } from "./ledger.ts";
import type { Entry } from "./roster.ts";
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
  player: Entry;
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

function byPosition(a: Position, b: Position): number {
  return (
    Number(b.established) - Number(a.established) || b.elo - a.elo || (winsTie(a.meanScore, a.agentId, b) ? -1 : 1)
  );
}

/** The agents ranked by the results that match a filter. Use it at once: the ledger must not change under it. */
export class Board {
  readonly #ledger: Ledger;
  readonly #selection: Selection;
  readonly #requirement: Requirement;
  /** Whether the ledger's own ratings of the players are those on this board. */
  readonly #isFitted: boolean;

  constructor(ledger: Ledger, filter: BoardFilter = {}) {
    this.#ledger = ledger;
    this.#selection = new Selection(ledger, filter);
    this.#requirement = requirementOf(ledger, (labels) => hasLabels(labels, filter));
    this.#isFitted = this.#selection.isWhole && ledger.eloDrift === 0;
  }

  /** `undefined` if the agent has no result on this board. */
  standingOf(agentId: string): Standing | undefined {
    const player = this.#ledger.players.get(agentId);
    const resultCount = player ? this.#selection.countOf(player) : 0;
    return player && resultCount > 0 ? this.#standingAt(this.#place(player, resultCount)) : undefined;
  }

  /** The first `count` standings that follow a position, or from the top. */
  page(after: Position | undefined, count: number): BoardPage {
    const top = after && barAt(after);
    let bottom: Bar | undefined;
    let contenders: Contender[] = [];
    const { roster } = this.#ledger;
    const near = this.#selection.isWhole ? new Ladder(this.#ledger).stretchFrom(after, count) : undefined;
    let [ahead, total] = near ? [near.above, near.above + near.below] : [0, 0];
    for (let index = 0; index < (near?.slots.length ?? roster.slotCount); index++) {
      const player = roster.entryAt(near?.slots[index] ?? index);
      const resultCount = this.#selection.countOf(player);
      if (resultCount === 0) continue;
      total++;
      if (bottom && !this.#reaches(player, resultCount, bottom)) continue;
      if (top && this.#reaches(player, resultCount, top)) {
        ahead++;
      } else if (count > 0) {
        if (contenders.push(this.#place(player, resultCount, (bottom ?? top)?.position.elo)) < 2 * count) continue;
        contenders = contenders.toSorted(byPosition).slice(0, count);
        const last = contenders.at(-1);
        bottom = last && barAt(last);
      }
    }
    const shown = contenders.toSorted(byPosition).slice(0, count);
    return { standings: shown.map((contender) => this.#standingAt(contender)), ahead, total };
  }

  #isEstablished({ start, end, classCount }: Entry, resultsOnBoard: number): boolean {
    return meets(this.#requirement, end - start, classCount, resultsOnBoard) === 1;
  }

  /** Whether a player, with this many results on the board, is at the bar's position or ahead of it. */
  #reaches(player: Entry, resultCount: number, { position, equal, higher }: Bar): boolean {
    const established = this.#isEstablished(player, resultCount);
    if (established !== position.established) return established;
    const selection = this.#selection;
    if (this.#isFitted) {
      const elo = this.#ledger.roster.eloAt(player.slot);
      if (elo !== position.elo) return elo > position.elo;
      selection.pick(player);
    } else {
      selection.pick(player);
      if (selection.surplusAt(equal.strength) < equal.surplus) return false;
      if (selection.surplusAt(higher.strength) >= higher.surplus) return true;
    }
    return winsTie(selection.meanScore(), this.#ledger.roster.idAt(player.slot), position);
  }

  #place(player: Entry, resultCount: number, guess?: number): Contender {
    const selection = this.#selection;
    selection.pick(player);
    return {
      established: this.#isEstablished(player, resultCount),
      elo: this.#isFitted ? this.#ledger.roster.eloAt(player.slot) : Math.round(selection.fit(guess).rating),
      meanScore: selection.meanScore(),
      agentId: this.#ledger.roster.idAt(player.slot),
      player,
    };
  }

  #standingAt({ established, elo, meanScore, agentId, player }: Contender): Standing {
    const selection = this.#selection;
    selection.pick(player);
    const interval = Math.round(selection.fit(elo).interval);
    const name = this.#ledger.players.get(agentId)?.name ?? "";
    return { established, elo, meanScore, agentId, name, interval, results: selection.results() };
  }
}
