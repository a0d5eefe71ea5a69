// The built `bouts` program, as a process of its own.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { packageFile } from "../server/src/platform/package-files.ts";
import { counterIn, textOf } from "../server/src/sandbox/procfs.ts";
import { eventually } from "./arena.ts";

/** It builds the program first, if the source has changed. */
const LAUNCHER = packageFile("scripts/bouts.js");
const ROOT = packageFile(".");

function environment(env: NodeJS.ProcessEnv, cwd = ROOT) {
  return { PATH: process.env.PATH, HOME: process.env.HOME, INIT_CWD: cwd, ...env };
}

/** Runs a command to its end. */
export function bouts(args: string[], env: NodeJS.ProcessEnv = {}, cwd?: string) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd: ROOT, env: environment(env, cwd), maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [LAUNCHER, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

/** Starts `bouts serve` in a process group of its own, and waits until it says that it is up. */
export async function serve(env: NodeJS.ProcessEnv, role = "all") {
  const child = spawn(process.execPath, [LAUNCHER, "serve", "--role", role], {
    cwd: ROOT,
    env: environment(env),
    detached: true,
  });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  await eventually(() => /is serving at \S+\n|worker is running/.test(output) || hasEnded());
  if (hasEnded() || child.pid === undefined) throw new Error(`bouts serve ended:\n${output}`);
  const { pid } = child;
  return {
    pid,
    url: /is serving at (\S+)/.exec(output)?.[1] ?? "",
    output: () => output,
    /** SIGINT goes to the whole group, as Ctrl-C does. Gives the exit code. */
    async end(signal: "SIGINT" | "SIGKILL") {
      if (!hasEnded()) process.kill(signal === "SIGINT" ? -pid : pid, signal);
      await exited;
      return child.exitCode;
    },
  };
}

export function descendantsOf(pid: number): number[] {
  const parents = readdirSync("/proc").map(
    (name) => [Number(name), counterIn(textOf(`/proc/${name}/status`), "PPid")] as const,
  );
  const below = (parent: number): number[] =>
    parents.flatMap(([child, of]) => (of === parent && child ? [child, ...below(child)] : []));
  return below(pid);
}

/** The process in which a `bouts serve` runs that part, if there is one. */
export function partOf(serverPid: number, part: "worker" | "sftp") {
  return descendantsOf(serverPid).find((child) => textOf(`/proc/${child}/cmdline`).includes(`${part}-main`));
}

export function workerOf(serverPid: number) {
  return partOf(serverPid, "worker") ?? assert.fail(`Process ${serverPid} has no worker.`);
}

export function isRunning(pid: number) {
  return /^State:\s+[^Z]/m.test(textOf(`/proc/${pid}/status`));
}
