import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";

/** Far longer than a worker gives its jobs to finish. */
const STOP_MS = 20_000;

/** A part of `bouts serve` that runs in a process of its own. */
export interface Child {
  process: ChildProcess;
  /** Says how it ended. */
  ended: Promise<string>;
  /** The message that it sends once it has started. */
  answer(): Promise<unknown>;
  /** Asks it to stop, and kills it if it doesn't. */
  stop(): Promise<void>;
}

/** `entry` is an entry point of the build. `name` begins a sentence about the process. */
export function forkChild(entry: string, name: string, env = process.env): Child {
  const child = fork(packageFile(`dist/${entry}.js`), {
    env,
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
  return {
    process: child,
    ended,
    async answer() {
      const first = await Promise.race([ended, once(child, "message")]);
      if (typeof first === "string") throw new PlatformFault(`${name} ended with ${first} as it started.`);
      return first[0];
    },
    async stop() {
      child.kill("SIGTERM");
      const tooSlow = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
      await ended;
      clearTimeout(tooSlow);
    },
  };
}
