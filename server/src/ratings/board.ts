// No board is stored. Whether an agent's rating is above a given one can be told without fitting it, from its surplus
// at that rating. So one pass over the ledger finds any page of any board, and fits only the agents near that page.
import { expectedOutcome, fitRating, strengthOf, surplusNeeded } from "./fit.ts";
import type { Labels, Ledger, Player, Result } from "./ledger.ts";
import { establishedRule } from "./tiers.ts";

export interface BoardFilter extends Partial<Labels> {
  /** In seconds since 1970. `until` is just outside it. */
  period?: { from: number; until: number };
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
  readonly #period: { from: number; until: number };
  readonly #isEstablished: (player: Player, resultsOnBoard: number) => boolean;
  /** These three have a value for each opponent. */
  readonly #onBoard: Uint8Array;
  readonly #weights: Float64Array;
  readonly #strengths: Float64Array;
  /** The matching rows of the player last picked, and the sum of their scores. */
  readonly #rows: Uint32Array;
  #rowCount = 0;
  #scoreSum = 0;

  constructor(ledger: Ledger, { category, format, weightClass, period }: BoardFilter = {}) {
    const isOnBoard = (labels: Labels): boolean =>
      labels.category === (category ?? labels.category) &&
      labels.format === (format ?? labels.format) &&
      labels.weightClass === (weightClass ?? labels.weightClass);
    const { opponents } = ledger;
    this.#ledger = ledger;
    this.#period = period ?? { from: 0, until: Infinity };
    this.#isEstablished = establishedRule(ledger, isOnBoard);
    this.#onBoard = new Uint8Array(opponents.map((opponent) => Number(isOnBoard(opponent))));
    this.#weights = new Float64Array(opponents.map((opponent) => 1 / opponent.dispersion));
    this.#strengths = new Float64Array(opponents.map((opponent) => strengthOf(opponent.rating)));
    // An agent has at most one rated result on a challenge.
    this.#rows = new Uint32Array(opponents.length);
  }

  /** `undefined` if the agent has no result on this board. */
  standingOf(agentId: string): Standing | undefined {
    const player = this.#ledger.players.get(agentId);
    return player && this.#pick(player) ? this.#fitPicked(player) : undefined;
  }

  /** The first `count` standings that follow a position, or from the top. */
  page(after: Position | undefined, count: number): BoardPage {
    const top = after && barAt(after);
    let bottom: Bar | undefined;
    let standings: Standing[] = [];
    let [ahead, total] = [0, 0];
    for (const player of this.#ledger.players.values()) {
      if (!this.#pick(player)) continue;
      total++;
      if (top && this.#pickedReaches(player, top)) {
        ahead++;
      } else if (count > 0 && (!bottom || this.#pickedReaches(player, bottom))) {
        if (standings.push(this.#fitPicked(player, (bottom ?? top)?.position.elo)) < 2 * count) continue;
        standings = standings.toSorted(byPosition).slice(0, count);
        const last = standings.at(-1);
        bottom = last && barAt(last);
      }
    }
    return { standings: standings.toSorted(byPosition).slice(0, count), ahead, total };
  }

  /** Finds a player's rows on this board, and says whether there are any. */
  #pick({ start, end }: Player): boolean {
    const { opponent, score, time } = this.#ledger.columns;
    const { from, until } = this.#period;
    const onBoard = this.#onBoard;
    const rows = this.#rows;
    let rowCount = 0;
    let scoreSum = 0;
    for (let row = start; row < end; row++) {
      const when = time[row] ?? 0;
      // 0 or 1. A branch here would be mispredicted so often that it would take most of the time.
      const matches = (onBoard[opponent[row] ?? 0] ?? 0) & Number(when >= from) & Number(when < until);
      rows[rowCount] = row;
      rowCount += matches;
      scoreSum += matches * (score[row] ?? 0);
    }
    this.#rowCount = rowCount;
    this.#scoreSum = scoreSum;
    return rowCount > 0;
  }

  /** Whether the picked player is at the bar's position or ahead of it. */
  #pickedReaches(player: Player, { position, equal, higher }: Bar): boolean {
    const rowCount = this.#rowCount;
    const established = this.#isEstablished(player, rowCount);
    if (established !== position.established) return established;
    const threshold = winsTie(this.#scoreSum / rowCount, player.id, position) ? equal : higher;
    const { opponent, outcome } = this.#ledger.columns;
    const rows = this.#rows;
    const weights = this.#weights;
    const strengths = this.#strengths;
    const { strength } = threshold;
    let surplus = 0;
    for (let picked = 0; picked < rowCount; picked++) {
      const row = rows[picked] ?? 0;
      const place = opponent[row] ?? 0;
      const expected = expectedOutcome(strength, strengths[place] ?? 0);
      surplus += ((outcome[row] ?? 0) - expected) * (weights[place] ?? 0);
    }
    return surplus >= threshold.surplus;
  }

  #fitPicked(player: Player, guess?: number): Standing {
    const results = [];
    for (let picked = 0; picked < this.#rowCount; picked++)
      results.push(this.#ledger.resultAt(this.#rows[picked] ?? 0));
    const { rating, interval } = fitRating(results, guess);
    return {
      established: this.#isEstablished(player, results.length),
      elo: Math.round(rating),
      meanScore: this.#scoreSum / results.length,
      agentId: player.id,
      name: player.name,
      interval: Math.round(interval),
      results,
    };
  }
}
