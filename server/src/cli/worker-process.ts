// A node's worker, in a process of its own. Starting sandboxes, relaying tests and judging all hold up a thread for
// milliseconds at a time, and on the API's thread every read would wait for them.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PlatformFault } from "../platform/errors.ts";
import type { Log } from "../platform/log.ts";
import { packageFile } from "../platform/package-files.ts";

const RESTART_MS = 1000;

/** The one message that the process gets. It answers once it takes jobs. */
export type WorkerSettings = NodeJS.ProcessEnv;

export interface WorkerProcess {
  /** Resolves once it takes jobs. From then on it is started again whenever it dies. */
  start(settings: WorkerSettings, log: Log): Promise<void>;
  /** Lets the jobs under way finish. */
  stop(): Promise<void>;
}

interface Child {
  process: ChildProcess;
  /** Says how it ended. */
  ended: Promise<string>;
}

function forkChild(): Child {
  // Detached, it gets no Ctrl-C of its own, and so stops in its turn: after the API, and before Postgres.
  const child = fork(packageFile("dist/worker-main.js"), { detached: true, stdio: ["ignore", 1, 2, "ipc"] });
  const ended = new Promise<string>((resolve) => {
    child.on("exit", (code, signal) => resolve(signal ?? `code ${code}`));
    child.on("error", (error) => child.pid === undefined && resolve(error.message));
  });
  return { process: child, ended };
}

/** Forks at once, so that both processes load their code side by side. */
export function forkWorker(): WorkerProcess {
  const stopping = new AbortController();
  let child = forkChild();
  let watching: Promise<void> | undefined;

  async function keepRunning(settings: WorkerSettings, log: Log): Promise<void> {
    for (let how = await child.ended; !stopping.signal.aborted; how = await child.ended) {
      log.error(`The worker's process ended with ${how}, and will be started again.`);
      await sleep(RESTART_MS, undefined, { signal: stopping.signal }).catch(() => {});
      if (stopping.signal.aborted) return;
      child = forkChild();
      child.process.send?.(settings);
    }
  }

  return {
    async start(settings, log) {
      child.process.send?.(settings);
      const how = await Promise.race([child.ended, once(child.process, "message")]);
      if (typeof how === "string") throw new PlatformFault(`The worker's process ended with ${how} as it started.`);
      watching = keepRunning(settings, log);
    },
    async stop() {
      stopping.abort();
      child.process.kill("SIGTERM");
      await Promise.all([child.ended, watching]);
    },
  };
}
