import pLimit from "p-limit";
import { takeTurns, takeTurnsAndRest } from "../platform/turns.ts";
import type { Columns } from "./columns.ts";
import type { Roster } from "./roster.ts";

/** Who has played what. Both may be replaced at any turn. */
export interface Players {
  readonly roster: Roster;
  readonly columns: Columns;
}

/** A refit moves most challenges a little, and a few, such as new ones, a long way. */
const FAR_SHARE = 0.01;

function hasMet({ roster, columns }: Players, slot: number, moves: number[]): boolean {
  const { start, end } = roster.rowsAt(slot);
  for (let row = start; row < end; row++) if (moves[columns.opponent[row] ?? 0]) return true;
  return false;
}

/** How far off a figure of each player's may be, as the opponents' ratings move. No fit moves further than its opponents do. */
export class Drift {
  readonly #players: Players;
  readonly #fit: (slot: number) => void;
  readonly #oneAtATime = pLimit(1);
  /** For each opponent, how far its rating has moved, up and down together, since its players were last fitted. */
  #moves: number[] = [];

  /** `fit` works out one player's figure afresh. */
  constructor(players: Players, fit: (slot: number) => void) {
    this.#players = players;
    this.#fit = fit;
  }

  /** In whole rating points. */
  get most(): number {
    return Math.ceil(this.#moves.reduce((most, move) => Math.max(most, move), 0));
  }

  add(place: number, move: number): void {
    this.#moves[place] = (this.#moves[place] ?? 0) + Math.abs(move);
  }

  copyFrom(other: Drift): void {
    this.#moves = other.#moves.slice();
  }

  /** Fits the players of the few opponents that moved furthest, which is quick and ends most of the drift. */
  narrow(): Promise<void> {
    return this.#oneAtATime(async () => {
      const furthestFirst = this.#moves.toSorted((a, b) => b - a);
      const least = furthestFirst[Math.ceil(FAR_SHARE * furthestFirst.length)] ?? 0;
      if (this.most > Math.ceil(least)) await this.#follow(least, false);
    });
  }

  /**
   * Fits players, in turns, until none is off. The ledger may change meanwhile. It `rests` between turns only while no
   * other call is waiting.
   */
  settle({ rests = false } = {}): Promise<void> {
    return this.#oneAtATime(async () => {
      while (this.most > 0) await this.#follow(0, rests);
    });
  }

  /** Fits the players of each opponent that has moved more than `least`. */
  async #follow(least: number, rests: boolean): Promise<void> {
    const followed = this.#moves.map((move) => (move > least ? move : 0));
    const [quick, restful] = [takeTurns(), takeTurnsAndRest()];
    for (let slot = 0; slot < this.#players.roster.slotCount; slot++) {
      if (hasMet(this.#players, slot, followed)) this.#fit(slot);
      const turn = rests && this.#oneAtATime.pendingCount === 0 ? restful : quick;
      if (turn.isOver()) await turn.next();
    }
    this.#moves = this.#moves.map((move, place) => move - (followed[place] ?? 0));
  }
}
