import { performance } from "node:perf_hooks";
import type { Sandbox } from "../sandbox/types.ts";

const TICK_MS = 40;
/** However busy the host, a test ends after this many times its limit, plus the margin, on the wall clock. */
const BACKSTOP_FACTOR = 60;
const BACKSTOP_MARGIN_MS = 10_000;

interface Sample {
  at: number;
  cpuMs: number;
  /** Time spent waiting for a core, or for this process to relay a message. */
  heldUpMs: number;
}

/** Times one test after another, leaving out the time that the host's load cost them. */
export class TestClock {
  readonly #sandboxes: readonly Sandbox[];
  readonly #ticker: NodeJS.Timeout;
  #previous: Sample | undefined;
  #startedAt = performance.now();
  #excusedMs = 0;
  #limitMs: number;

  constructor(sandboxes: readonly Sandbox[], limitMs: number, onExpiry: (limitMs: number) => void) {
    this.#sandboxes = sandboxes;
    this.#limitMs = limitMs;
    // Reading usage costs more than most tests do, so it begins only once a test has lasted a tick, which is excused.
    this.#ticker = setInterval(() => {
      this.#excuse();
      const backstopMs = this.#limitMs * BACKSTOP_FACTOR + BACKSTOP_MARGIN_MS;
      if (this.spentMs > this.#limitMs || performance.now() - this.#startedAt > backstopMs) onExpiry(this.#limitMs);
    }, TICK_MS);
  }

  get spentMs(): number {
    return Math.max(0, performance.now() - this.#startedAt - this.#excusedMs);
  }

  restart(limitMs: number): void {
    this.#startedAt = performance.now();
    this.#excusedMs = 0;
    this.#limitMs = limitMs;
    this.#previous = undefined;
    this.#ticker.refresh();
  }

  stop(): void {
    clearInterval(this.#ticker);
  }

  #excuse(): void {
    const now = this.#sample();
    const before = this.#previous;
    this.#previous = now;
    let excusedMs = Infinity;
    if (before) {
      // Processor time always counts, so code gains nothing by making its own threads queue.
      const offCpuMs = now.at - before.at - Math.max(0, now.cpuMs - before.cpuMs);
      excusedMs = Math.max(0, Math.min(offCpuMs, now.heldUpMs - before.heldUpMs));
    }
    this.#excusedMs += Math.min(excusedMs, now.at - this.#startedAt);
  }

  #sample(): Sample {
    const sample = { at: performance.now(), cpuMs: 0, heldUpMs: performance.eventLoopUtilization().active };
    for (const sandbox of this.#sandboxes) {
      const { cpuMs, queuedMs } = sandbox.usage();
      sample.cpuMs += cpuMs;
      sample.heldUpMs += queuedMs;
    }
    return sample;
  }
}
