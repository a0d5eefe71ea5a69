// To start a process, Node forks the whole server and stands still for milliseconds. So one fork starts a small shell
// that holds the descriptors of the next few sandboxes, and that shell forks for each.
import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { type Cgroup, type CgroupParents, createCgroup } from "./cgroup.ts";
import { bashCommand, insideFile } from "./inside-files.ts";
import { unlessGone } from "./procfs.ts";
import type { System } from "./system.ts";
import type { Caps } from "./types.ts";

export const BERTHS = 8;

/** bubblewrap's descriptors. It uses up those of the files, and `inside/init.sh` closes all others past the channel. */
export const DESCRIPTORS = {
  stdin: 0,
  stdout: 1,
  stderr: 2,
  channel: 3,
  setup: 4,
  cgroups: [5, 6],
  /** Brings the command line in, and bubblewrap's status out. */
  control: 7,
  program: 8,
  seccomp: 9,
} as const;

/** The files of `inside/` that every sandbox gets a copy of. */
export const FILES = [
  { descriptor: 10, name: "hosts", path: "/etc/hosts" },
  { descriptor: 11, name: "passwd", path: "/etc/passwd" },
  { descriptor: 12, name: "init.sh", path: "/bouts/init.sh" },
];
const BERTH_SIZE = 13;

const SOCKETS = ["stdin", "stdout", "stderr", "channel", "setup", "control", "program", "seccomp"] as const;

const SCRIPT = readFileSync(packageFile("server/src/sandbox/launcher.sh"), "utf8");

/** The server's ends of the descriptors of one sandbox that is yet to start. */
export interface Berth {
  sockets: Record<(typeof SOCKETS)[number], Socket>;
  cgroup: Cgroup | undefined;
  /** Ends every sandbox of the same shell. It is for one that hangs before its own process is known. */
  killBatch(): void;
}

/** One shell and its berths. */
class Batch {
  readonly #shell: ChildProcess;
  readonly #waiting: Berth[];
  #unfinished = BERTHS;
  #isRunning = true;
  /** Resolves once the shell has ended, and the berths that it didn't come to are cleared away. */
  readonly gone: Promise<unknown>;

  constructor(shell: ChildProcess, cgroups: (Cgroup | undefined)[]) {
    this.#shell = shell;
    this.#waiting = cgroups.map((cgroup, index) => this.#berthAt((index + 1) * BERTH_SIZE, cgroup));
    // Node discards a child's unread output when it exits, and that can be before a caller has read a sandbox's.
    const unread: unknown[] = shell.stdio;
    unread.fill(null, 1);
    shell.stdin?.on("error", () => {});
    this.gone = new Promise((resolve) => shell.on("exit", resolve)).then(() => {
      this.#isRunning = false;
      return Promise.all(this.#waiting.splice(0).map(clearAway));
    });
  }

  /** A berth whose caps can't be set keeps its place, so the shell isn't left waiting for it. */
  take(caps: Caps): Berth | undefined {
    this.#waiting[0]?.cgroup?.limit(caps);
    return this.#waiting.shift();
  }

  kill(): void {
    const { pid } = this.#shell;
    if (this.#isRunning && pid) unlessGone(() => process.kill(-pid, "SIGKILL"));
  }

  #berthAt(first: number, cgroup: Cgroup | undefined): Berth {
    const socket = (name: (typeof SOCKETS)[number]): Socket => socketOf(this.#shell, first + DESCRIPTORS[name]);
    const sockets = {
      stdin: socket("stdin"),
      stdout: socket("stdout"),
      stderr: socket("stderr"),
      channel: socket("channel"),
      setup: socket("setup"),
      control: socket("control"),
      program: socket("program"),
      seccomp: socket("seccomp"),
    };
    sockets.control.on("close", () => --this.#unfinished === 0 && this.#shell.stdin?.end());
    return { sockets, cgroup, killBatch: () => this.kill() };
  }
}

function socketOf(shell: ChildProcess, descriptor: number): Socket {
  const socket = shell.stdio.at(descriptor);
  if (!(socket instanceof Socket)) throw new PlatformFault(`The launcher has no descriptor ${descriptor}.`);
  // A command may end without reading what it was sent. That shows in its exit, not as an error here.
  return socket.on("error", () => {});
}

export async function clearAway({ sockets, cgroup }: Berth): Promise<void> {
  for (const socket of Object.values(sockets)) socket.destroy();
  await cgroup?.remove();
}

function startBatch(system: System, parents: CgroupParents | undefined, commandStart: string[]): Batch {
  const stdio: ("pipe" | "ignore" | number)[] = ["pipe", ...Array<"ignore">(BERTH_SIZE - 1).fill("ignore")];
  const cgroups: (Cgroup | undefined)[] = [];
  try {
    while (cgroups.length < BERTHS) {
      const cgroup = parents && createCgroup(parents);
      const first = cgroups.push(cgroup) * BERTH_SIZE;
      stdio.push(...Array<"pipe">(BERTH_SIZE).fill("pipe"));
      for (const [index, descriptor] of DESCRIPTORS.cgroups.entries()) {
        stdio[first + descriptor] = openSync(cgroup?.joinFiles[index] ?? "/dev/null", "w");
      }
      for (const { descriptor, name } of FILES) stdio[first + descriptor] = openSync(insideFile(name), "r");
    }
    const [bash = "", ...options] = bashCommand(SCRIPT);
    const layout = [BERTH_SIZE, stdio.length, DESCRIPTORS.control].map(String);
    // `--clearenv` would leave bubblewrap's own environment in memory, so it gets none to begin with.
    const how = { ...system.user, stdio, env: {}, cwd: "/", detached: true };
    const shell = spawn(bash, [...options, ...layout, ...commandStart], how).on("error", () => {});
    if (shell.pid === undefined) throw new PlatformFault("bash could not be run. The host may be short of processes.");
    return new Batch(shell, cgroups);
  } catch (error) {
    for (const cgroup of cgroups) void cgroup?.remove();
    throw error;
  } finally {
    for (const source of stdio) if (typeof source === "number") closeSync(source);
  }
}

export interface Launcher {
  /** Each berth must get its command line at once, because a shell serves its berths in order. */
  take(caps: Caps): Berth;
  /** Call it once every sandbox has ended. */
  close(): Promise<void>;
}

/** `commandStart` is what all of its sandboxes' command lines begin with. */
export function createLauncher(system: System, parents: CgroupParents | undefined, commandStart: string[]): Launcher {
  const batches = new Set<Batch>();
  let current: Batch | undefined;
  return {
    take(caps) {
      for (;;) {
        const berth = current?.take(caps);
        if (berth) return berth;
        const batch = startBatch(system, parents, commandStart);
        batches.add(batch);
        void batch.gone.then(() => batches.delete(batch));
        current = batch;
      }
    },
    async close() {
      for (const batch of batches) batch.kill();
      await Promise.all(Array.from(batches, (batch) => batch.gone));
    },
  };
}
