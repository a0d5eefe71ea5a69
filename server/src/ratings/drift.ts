/** How far off something may be that was fitted to the opponents' ratings. No fit moves further than its opponents do. */
export class Drift {
  /** For each opponent, how far its rating has moved, up and down together, since the last fit of every player began. */
  #moves: number[] = [];

  /** In whole rating points. */
  get most(): number {
    return Math.ceil(this.#moves.reduce((most, move) => Math.max(most, move), 0));
  }

  add(place: number, move: number): void {
    this.#moves[place] = (this.#moves[place] ?? 0) + Math.abs(move);
  }

  /** Has every player fitted again until nothing has moved meanwhile. Calls must not overlap. */
  async settle(fitEveryPlayer: () => Promise<void>): Promise<void> {
    while (this.most > 0) {
      const followed = this.#moves.slice();
      await fitEveryPlayer();
      this.#moves = this.#moves.map((move, place) => move - (followed[place] ?? 0));
    }
  }

  copy(): Drift {
    const copy = new Drift();
    copy.#moves = this.#moves.slice();
    return copy;
  }
}
