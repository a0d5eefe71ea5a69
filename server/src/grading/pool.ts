import { setTimeout as sleep } from "node:timers/promises";
import type { FileTree } from "../platform/file-tree.ts";
import type { Peer } from "./peer.ts";
import { toLine } from "./wire/lines.ts";

/** Long enough for the job that just ended to store its result before a sandbox's end or start competes with it. */
const TURNOVER_DELAY_MS = 15;

export interface PoolOptions {
  /** How many sandboxes a refill leaves waiting. */
  spares: number;
  /** One that has waited this long is ended. */
  idleMs: number;
}

interface Waiting {
  peer: Promise<Peer | undefined>;
  idleTimer: NodeJS.Timeout;
}

/** Sandboxes of one kind that are ready for work, or about to be. */
export class Pool {
  readonly #start: (files?: FileTree) => Promise<Peer>;
  readonly #options: PoolOptions;
  #waiting: Waiting[] = [];
  readonly #closing = new Set<Promise<void>>();
  #refillTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(start: (files?: FileTree) => Promise<Peer>, options: PoolOptions) {
    this.#start = start;
    this.#options = options;
  }

  async take(): Promise<Peer> {
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      clearTimeout(next.idleTimer);
      const peer = await next.peer;
      if (peer?.isAlive) return peer;
    }
    return this.#start();
  }

  /** A sandbox that has its files from the start, and so can't have been started ahead. */
  startWith(files: FileTree): Promise<Peer> {
    return this.#start(files);
  }

  /**
   * For runners only: a sandbox that has held a submission is never given back. It is the next to be taken, so the
   * pool keeps as many as have lately been in use at once, and the rest go idle.
   */
  giveBack(runner: Peer): void {
    if (this.#isClosed) return this.discard(runner);
    runner.write(toLine({ type: "reset" }));
    this.#waiting.unshift(this.#waitingFor(runner.ready().then(() => runner)));
  }

  discard(peer: Peer): void {
    this.#track(peer.close());
  }

  discardSoon(peer: Peer): void {
    this.#track(sleep(TURNOVER_DELAY_MS).then(() => peer.close()));
  }

  refill(): void {
    while (!this.#isClosed && this.#waiting.length < this.#options.spares) {
      this.#waiting.push(this.#waitingFor(this.#start()));
    }
  }

  refillSoon(): void {
    this.#refillTimer ??= setTimeout(() => {
      this.#refillTimer = undefined;
      this.refill();
    }, TURNOVER_DELAY_MS).unref();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#refillTimer);
    for (const waiting of this.#waiting) this.#end(waiting);
    await Promise.all(this.#closing);
  }

  #waitingFor(peer: Promise<Peer>): Waiting {
    const waiting: Waiting = {
      // One that fails is passed over. If the cause lasts, the start that replaces it reports it.
      peer: peer.catch(() => undefined),
      idleTimer: setTimeout(() => this.#end(waiting), this.#options.idleMs).unref(),
    };
    return waiting;
  }

  #end(waiting: Waiting): void {
    clearTimeout(waiting.idleTimer);
    this.#waiting = this.#waiting.filter((other) => other !== waiting);
    this.#track(waiting.peer.then((peer) => peer?.close()));
  }

  #track(closing: Promise<void>): void {
    this.#closing.add(closing);
    void closing.then(() => this.#closing.delete(closing));
  }
}
