import { setTimeout as sleep } from "node:timers/promises";
import type { Peer } from "./peer.ts";
import { toLine } from "./wire/lines.ts";

const IDLE_MS = 5 * 60_000;
/** Long enough for the job that just ended to store its result before a sandbox's end or start competes with it. */
const TURNOVER_DELAY_MS = 15;

/** Sandboxes of one kind that are ready for work, or about to be. It empties itself when it isn't used. */
export class Pool {
  readonly #start: () => Promise<Peer>;
  readonly #size: number;
  readonly #waiting: Promise<Peer | undefined>[] = [];
  readonly #closing = new Set<Promise<void>>();
  #idleTimer: NodeJS.Timeout | undefined;
  #refillTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(start: () => Promise<Peer>, size: number) {
    this.#start = start;
    this.#size = size;
  }

  async take(): Promise<Peer> {
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const peer = await next;
      if (peer?.isAlive) return peer;
    }
    return this.#start();
  }

  /** For runners only: a sandbox that has held a submission is never given back. */
  giveBack(runner: Peer): void {
    if (!this.#hasRoom()) return this.discard(runner);
    runner.write(toLine({ type: "reset" }));
    this.#add(runner.ready().then(() => runner));
  }

  discard(peer: Peer): void {
    this.#track(peer.close());
  }

  discardSoon(peer: Peer): void {
    this.#track(sleep(TURNOVER_DELAY_MS).then(() => peer.close()));
  }

  refill(): void {
    while (this.#hasRoom()) this.#add(this.#start());
  }

  refillSoon(): void {
    this.#refillTimer ??= setTimeout(() => {
      this.#refillTimer = undefined;
      this.refill();
    }, TURNOVER_DELAY_MS).unref();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    clearTimeout(this.#refillTimer);
    this.#empty();
    await Promise.all(this.#closing);
  }

  #hasRoom(): boolean {
    return !this.#isClosed && this.#waiting.length < this.#size;
  }

  #add(peer: Promise<Peer>): void {
    // One that fails is passed over. If the cause lasts, the start that replaces it reports it.
    this.#waiting.push(peer.catch(() => undefined));
    this.#idleTimer = this.#idleTimer?.refresh() ?? setTimeout(() => this.#empty(), IDLE_MS).unref();
  }

  #empty(): void {
    for (const waiting of this.#waiting.splice(0)) this.#track(waiting.then((peer) => peer?.close()));
  }

  #track(closing: Promise<void>): void {
    this.#closing.add(closing);
    void closing.then(() => this.#closing.delete(closing));
  }
}
