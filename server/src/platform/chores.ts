import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "./log.ts";

/** Upkeep that a node does again and again. Several nodes may do it at the same moment. */
export interface Chore {
  name: string;
  everySeconds: number;
  /** The signal aborts when the node shuts down. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** Runs each chore now and then at its interval. Returns the function that stops them. */
export function startChores(chores: Chore[], log: Log): () => Promise<void> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const loops = chores.map(async (chore) => {
    let failing = false;
    while (!stop.signal.aborted) {
      try {
        await chore.run(stop.signal);
        failing = false;
      } catch (error) {
        if (!failing) log.warn({ err: error, chore: chore.name }, "a chore is failing");
        failing = true;
      }
      await sleep(chore.everySeconds * 1000, undefined, { signal: stop.signal }).catch(() => {});
    }
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}
