import type { Spending } from "../item-store.ts";

/** Runs only while the model answers or one of its commands runs: not in a queue, in back-off or during scoring. */
export class ModelClock {
  readonly #limitSeconds: number;
  readonly #spending: Spending;
  readonly #now: () => Date;

  constructor(limitSeconds: number, spending: Spending, now: () => Date) {
    this.#limitSeconds = limitSeconds;
    this.#spending = spending;
    this.#now = now;
  }

  get secondsLeft(): number {
    return this.#limitSeconds - this.#spending.model_seconds;
  }

  /** Work that rejects costs nothing. */
  async charge<Result>(work: () => Promise<Result>, freeMs: (result: Result) => number = () => 0): Promise<Result> {
    const began = this.#now().getTime();
    const result = await work();
    this.#spending.model_seconds += Math.max(0, this.#now().getTime() - began - freeMs(result)) / 1000;
    return result;
  }
}
