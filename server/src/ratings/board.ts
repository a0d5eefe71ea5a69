// No board is stored. Whether an agent's rating is above a given one can be told without fitting it, from its surplus
// at that rating. So one pass over the ledger finds any page of any board, and fits only the agents near that page.
// With no filter it needn't even look at the results, as the ledger has each player's rating over all of them.
import { strengthOf, surplusNeeded } from "./fit.ts";
import type { Labels, Ledger, Player, Result } from "./ledger.ts";
import { Selection, type Period } from "./selection.ts";
import { establishedRule } from "./tiers.ts";

export interface BoardFilter extends Partial<Labels> {
  period?: Period;
}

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
  player: Player;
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
  readonly #isEstablished: (player: Player, resultsOnBoard: number) => boolean;
  /** Whether each player's own `elo` is the one on this board. */
  readonly #isFitted: boolean;

  constructor(ledger: Ledger, { category, format, weightClass, period }: BoardFilter = {}) {
    const isOnBoard = (labels: Labels): boolean =>
      (category === undefined || labels.category === category) &&
      (format === undefined || labels.format === format) &&
      (weightClass === undefined || labels.weightClass === weightClass);
    this.#ledger = ledger;
    this.#selection = new Selection(ledger, isOnBoard, period);
    this.#isEstablished = establishedRule(ledger, isOnBoard);
    this.#isFitted = ledger.elosAreCurrent && (category ?? format ?? weightClass ?? period) === undefined;
  }

  /** `undefined` if the agent has no result on this board. */
  standingOf(agentId: string): Standing | undefined {
    const player = this.#ledger.players.get(agentId);
    const resultCount = player ? this.#pick(player) : 0;
    return player && resultCount > 0 ? this.#standingAt(this.#placePicked(player, resultCount)) : undefined;
  }

  /** The first `count` standings that follow a position, or from the top. */
  page(after: Position | undefined, count: number): BoardPage {
    const top = after && barAt(after);
    let bottom: Bar | undefined;
    let contenders: Contender[] = [];
    let [ahead, total] = [0, 0];
    for (const player of this.#ledger.players.values()) {
      const resultCount = this.#pick(player);
      if (resultCount === 0) continue;
      total++;
      if (bottom && !this.#pickedReaches(player, resultCount, bottom)) continue;
      if (top && this.#pickedReaches(player, resultCount, top)) {
        ahead++;
      } else if (count > 0) {
        if (contenders.push(this.#placePicked(player, resultCount, (bottom ?? top)?.position.elo)) < 2 * count)
          continue;
        contenders = contenders.toSorted(byPosition).slice(0, count);
        const last = contenders.at(-1);
        bottom = last && barAt(last);
      }
    }
    const shown = contenders.toSorted(byPosition).slice(0, count);
    return { standings: shown.map((contender) => this.#standingAt(contender)), ahead, total };
  }

  /** Turns to a player, and says how many of its results are on this board. */
  #pick(player: Player): number {
    return this.#isFitted ? player.end - player.start : this.#selection.pick(player);
  }

  /** Whether the picked player is at the bar's position or ahead of it. */
  #pickedReaches(player: Player, resultCount: number, { position, equal, higher }: Bar): boolean {
    const established = this.#isEstablished(player, resultCount);
    if (established !== position.established) return established;
    if (this.#isFitted) {
      if (player.elo !== position.elo) return player.elo > position.elo;
      return winsTie(player.scoreSum / resultCount, player.id, position);
    }
    const threshold = winsTie(this.#selection.scoreSum / resultCount, player.id, position) ? equal : higher;
    return this.#selection.surplusAt(threshold.strength) >= threshold.surplus;
  }

  #placePicked(player: Player, resultCount: number, guess?: number): Contender {
    return {
      established: this.#isEstablished(player, resultCount),
      elo: this.#isFitted ? player.elo : Math.round(this.#selection.fit(guess).rating),
      meanScore: (this.#isFitted ? player : this.#selection).scoreSum / resultCount,
      agentId: player.id,
      player,
    };
  }

  #standingAt({ established, elo, meanScore, agentId, player }: Contender): Standing {
    const selection = this.#selection;
    selection.pick(player);
    const interval = Math.round(selection.fit(elo).interval);
    return { established, elo, meanScore, agentId, name: player.name, interval, results: selection.results() };
  }
}
