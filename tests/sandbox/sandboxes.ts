import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { after, before } from "mocha";
import { openCgroups } from "../../server/src/sandbox/cgroup.ts";
import { openSandboxHost, type SandboxHostOptions } from "../../server/src/sandbox/host.ts";
import { textOf } from "../../server/src/sandbox/procfs.ts";
import type { Sandbox, SandboxHost, SandboxRequest } from "../../server/src/sandbox/types.ts";

export const bash = (script: string) => ["bash", "--norc", "-c", script];
export const python = (script: string) => ["python3", "-c", script];
export const tree = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));

/** Opens a host for the suite that calls it. */
export function useHost(options?: SandboxHostOptions) {
  let host: SandboxHost;
  before(async () => {
    host = await openSandboxHost(options);
  });
  after(() => host.close());
  return {
    get: () => host,
    run: async (command: string[], request?: Partial<SandboxRequest>) =>
      outcomeOf(await host.start({ command, ...request })),
  };
}

export async function outcomeOf(sandbox: Sandbox) {
  sandbox.stdin.end();
  const [exit, stdout, stderr] = await Promise.all([sandbox.exited, text(sandbox.stdout), text(sandbox.stderr)]);
  return { ...exit, stdout, stderr };
}

/** The host's processes that have `word` in their command line. */
export function processesWith(word: string) {
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && textOf(`/proc/${pid}/cmdline`).includes(word));
}

/** The cgroups that a server made, and that are still there. One that waits for its sandbox has no caps yet. */
export async function cgroupLister(which: "all" | "but the waiting") {
  const parents = await openCgroups();
  const waits = (name: string) => textOf(`${parents?.pids}/${name}/pids.max`) === "max\n";
  const names = () => (parents ? [parents.memory, parents.pids].flatMap((folder) => readdirSync(folder)) : []);
  return (pid: number | undefined) =>
    names().filter((name) => new RegExp(`^bouts-sandbox-\\d+-${pid}-`).test(name) && (which === "all" || !waits(name)));
}

export async function eventually(condition: () => boolean) {
  const deadline = Date.now() + 30_000;
  while (!condition()) {
    assert.ok(Date.now() < deadline, `never came true: ${String(condition)}`);
    await sleep(10);
  }
}
