// A node's worker, in a process of its own. Starting sandboxes, relaying tests and judging all hold up a thread for
// milliseconds at a time, and on the API's thread every read would wait for them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../platform/log.ts";
import { type Child, forkChild } from "./child-process.ts";

const RESTART_MS = 1000;
const NAME = "The worker's process";

/** The one message that the process gets. Once it takes jobs, it answers with whether it can score. */
export interface WorkerOptions {
  env: NodeJS.ProcessEnv;
  mustScore: boolean;
}

export interface WorkerProcess {
  /** Resolves once it takes jobs. From then on it is started again whenever it dies. */
  start(env: NodeJS.ProcessEnv, log: Log): Promise<void>;
  /** Lets the jobs under way finish. */
  stop(): Promise<void>;
}

/** Forks at once, so that both processes load their code side by side. */
export function forkWorker(): WorkerProcess {
  const stopping = new AbortController();
  const fork = (): Child => forkChild("worker-main", NAME);
  let child = fork();
  let watching: Promise<void> | undefined;

  async function keepRunning(options: WorkerOptions, log: Log): Promise<void> {
    for (let how = await child.ended; !stopping.signal.aborted; how = await child.ended) {
      log.error(`${NAME} ended with ${how}, and will be started again.`);
      await sleep(RESTART_MS, undefined, { signal: stopping.signal }).catch(() => {});
      if (stopping.signal.aborted) return;
      child = fork();
      child.process.send?.(options);
    }
  }

  return {
    async start(env, log) {
      child.process.send?.({ env, mustScore: false } satisfies WorkerOptions);
      const canScore = await child.answer();
      // Where the sandbox has worked, a later self-test can fail only for a passing reason, and is tried again.
      watching = keepRunning({ env, mustScore: canScore === true }, log);
    },
    async stop() {
      stopping.abort();
      await Promise.all([child.stop(), watching]);
    },
  };
}
