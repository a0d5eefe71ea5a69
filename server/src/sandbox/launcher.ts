// To start a process, Node forks the whole server and stands still for milliseconds. So one fork starts a small shell
// that holds the descriptors of the next few sandboxes, and that shell forks for each.
import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { type Cgroup, type CgroupParents, createCgroup } from "./cgroup.ts";
import { bashCommand, insideFile } from "./inside-files.ts";
import { lowerPriority } from "./priority.ts";
import { killProcess } from "./procfs.ts";
import type { System } from "./system.ts";

export const BERTHS = 8;

// bubblewrap's descriptors. It uses up those of the files, and `inside/init.sh` closes all others past the channel.

export const SOCKETS = {
  stdin: 0,
  stdout: 1,
  stderr: 2,
  channel: 3,
  setup: 4,
  /** Brings the command line in, and bubblewrap's status out. */
  control: 5,
  program: 6,
  seccomp: 7,
} as const;

export const CGROUP_DESCRIPTORS = [8, 9];

/** The files of `inside/` that every sandbox gets a copy of. */
export const FILES = [
  { descriptor: 10, name: "hosts", path: "/etc/hosts" },
  { descriptor: 11, name: "passwd", path: "/etc/passwd" },
  { descriptor: 12, name: "init.sh", path: "/bouts/init.sh" },
];

const BERTH_SIZE = Object.keys(SOCKETS).length + CGROUP_DESCRIPTORS.length + FILES.length;

const SCRIPT = readFileSync(packageFile("server/src/sandbox/launcher.sh"), "utf8");

/** The server's ends of the descriptors of one sandbox that is yet to start. */
export interface Berth {
  socket: (name: keyof typeof SOCKETS) => Socket;
  /** It has no caps yet. */
  cgroup: Cgroup | undefined;
  /** For a berth whose sandbox doesn't start. */
  clearAway(): Promise<void>;
  /** Ends every sandbox of the same shell. */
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
    // A command may end without reading what it was sent. That shows in its exit, not as an error here.
    for (const stream of shell.stdio) stream?.on("error", () => {});
    // Node discards a child's unread output when it exits, and that can be before a caller has read a sandbox's.
    const stdio: unknown[] = shell.stdio;
    this.#waiting = cgroups.map((cgroup) => this.#berthOf(stdio.splice(BERTH_SIZE, BERTH_SIZE), cgroup));
    this.gone = new Promise((resolve) => shell.on("exit", resolve)).then(() => {
      // A bubblewrap that has only just started hasn't yet tied its life to the shell's.
      this.kill();
      this.#isRunning = false;
      return Promise.all(this.#waiting.splice(0).map((berth) => berth.clearAway()));
    });
  }

  take(): Berth | undefined {
    return this.#waiting.shift();
  }

  kill(): void {
    const { pid } = this.#shell;
    if (this.#isRunning && pid) killProcess(-pid);
  }

  #berthOf(streams: unknown[], cgroup: Cgroup | undefined): Berth {
    const socket: Berth["socket"] = (name) => {
      const stream = streams[SOCKETS[name]];
      if (stream instanceof Socket) return stream;
      throw new PlatformFault(`The launcher has no socket for ${name}.`);
    };
    socket("control").on("close", () => --this.#unfinished === 0 && this.#shell.stdin?.end());
    return {
      socket,
      cgroup,
      async clearAway() {
        for (const stream of streams) if (stream instanceof Socket) stream.destroy();
        await cgroup?.remove();
      },
      killBatch: () => this.kill(),
    };
  }
}

function startBatch(
  system: System,
  parents: CgroupParents | undefined,
  commandStart: string[],
  keepsPriority: boolean,
): Batch {
  // The shell's own descriptors take the room of one berth, so that a berth's can be moved there.
  const stdio = Array<"pipe" | "ignore" | "inherit" | number>(BERTH_SIZE).fill("ignore");
  [stdio[SOCKETS.stdin], stdio[SOCKETS.stderr]] = ["pipe", "inherit"];
  const cgroups: (Cgroup | undefined)[] = [];
  try {
    while (cgroups.length < BERTHS) {
      const cgroup = parents && createCgroup(parents);
      const first = cgroups.push(cgroup) * BERTH_SIZE;
      for (const descriptor of Object.values(SOCKETS)) stdio[first + descriptor] = "pipe";
      for (const [index, descriptor] of CGROUP_DESCRIPTORS.entries()) {
        stdio[first + descriptor] = openSync(cgroup?.joinFiles[index] ?? "/dev/null", "w");
      }
      for (const { descriptor, name } of FILES) stdio[first + descriptor] = openSync(insideFile(name), "r");
    }
    const [bash = "", ...options] = bashCommand(SCRIPT);
    const layout = [BERTH_SIZE, stdio.length, SOCKETS.control].map(String);
    // `--clearenv` would leave bubblewrap's own environment in memory, so it gets none to begin with.
    const how = { ...system.user, stdio, env: {}, cwd: "/", detached: true };
    const shell = spawn(bash, [...options, ...layout, ...commandStart], how).on("error", () => {});
    if (shell.pid === undefined) throw new PlatformFault("bash could not be run. The host may be short of processes.");
    if (!keepsPriority) lowerPriority(shell.pid);
    return new Batch(shell, cgroups);
  } catch (error) {
    for (const cgroup of cgroups) void cgroup?.remove();
    throw error;
  } finally {
    for (const source of stdio) if (typeof source === "number") closeSync(source);
  }
}

export interface Launcher {
  /** A shell serves its berths in order, so each must get its command line at once, or be cleared away. */
  take(keepsPriority?: boolean): Berth;
  /** Call it once every sandbox has ended. */
  close(): Promise<void>;
}

/** `commandStart` is what all of its sandboxes' command lines begin with. */
export function createLauncher(system: System, parents: CgroupParents | undefined, commandStart: string[]): Launcher {
  const batches = new Set<Batch>();
  /** Sandboxes inherit their shell's priority, so each priority has a batch of its own. */
  const current = new Map<boolean, Batch>();
  return {
    take(keepsPriority = false) {
      for (;;) {
        const berth = current.get(keepsPriority)?.take();
        if (berth) return berth;
        const batch = startBatch(system, parents, commandStart, keepsPriority);
        batches.add(batch);
        void batch.gone.then(() => batches.delete(batch));
        current.set(keepsPriority, batch);
      }
    },
    async close() {
      for (const batch of batches) batch.kill();
      await Promise.all(Array.from(batches, (batch) => batch.gone));
    },
  };
}
