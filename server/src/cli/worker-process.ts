// A node's worker, in a process of its own. Starting sandboxes, relaying tests and judging all hold up a thread for
// milliseconds at a time, and on the API's thread every read would wait for them.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PlatformFault } from "../platform/errors.ts";
import type { Log } from "../platform/log.ts";
import { packageFile } from "../platform/package-files.ts";

const RESTART_MS = 1000;
/** Far longer than a worker gives its jobs to finish. */
const STOP_MS = 20_000;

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

interface Child {
  process: ChildProcess;
  /** Says how it ended. */
  ended: Promise<string>;
}

function forkChild(): Child {
  const child = fork(packageFile("dist/worker-main.js"), {
    // The kernel ends it when this process dies, however that dies.
    execPath: "setpriv",
    execArgv: ["--pdeathsig", "KILL", process.execPath, ...process.execArgv],
    // It gets no Ctrl-C of its own, and so stops in its turn: after the API, and before Postgres.
    detached: true,
    stdio: ["ignore", 1, 2, "ipc"],
  });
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

  async function keepRunning(options: WorkerOptions, log: Log): Promise<void> {
    for (let how = await child.ended; !stopping.signal.aborted; how = await child.ended) {
      log.error(`The worker's process ended with ${how}, and will be started again.`);
      await sleep(RESTART_MS, undefined, { signal: stopping.signal }).catch(() => {});
      if (stopping.signal.aborted) return;
      child = forkChild();
      child.process.send?.(options);
    }
  }

  return {
    async start(env, log) {
      child.process.send?.({ env, mustScore: false } satisfies WorkerOptions);
      const answer = await Promise.race([child.ended, once(child.process, "message")]);
      if (typeof answer === "string")
        throw new PlatformFault(`The worker's process ended with ${answer} as it started.`);
      // Where the sandbox has worked, a later self-test can fail only for a passing reason, and is tried again.
      watching = keepRunning({ env, mustScore: answer[0] === true }, log);
    },
    async stop() {
      stopping.abort();
      child.process.kill("SIGTERM");
      const tooSlow = setTimeout(() => child.process.kill("SIGKILL"), STOP_MS);
      await Promise.all([child.ended, watching]);
      clearTimeout(tooSlow);
    },
  };
}
