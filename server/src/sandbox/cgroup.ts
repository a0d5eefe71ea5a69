import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { leftoversIn, ownedName } from "./leftovers.ts";
import { counterIn, killProcess, textOf, unlessGone } from "./procfs.ts";
import { type Caps, DEFAULT_CAPS, MB } from "./types.ts";

/** The folders under which each sandbox gets a group. In v2 they are one and the same. */
export interface CgroupParents {
  version: "cgroup v1" | "cgroup v2";
  memory: string;
  pids: string;
}

export interface Cgroup {
  /** A process joins by writing 0 to each. */
  joinFiles: string[];
  limit(caps: Caps): void;
  capReached(): "memory" | "processes" | undefined;
  /** The kernel also kills for want of memory when it is the host that has run out. This tells the two apart. */
  hasFilledMemory(): boolean;
  remove(): Promise<void>;
}

const FILES = {
  // Through `tasks` a thread moves itself without the kernel-wide lock of `cgroup.procs`, which takes milliseconds.
  "cgroup v1": {
    join: "tasks",
    memory: "memory.limit_in_bytes",
    swap: "memory.memsw.limit_in_bytes",
    events: "memory.oom_control",
  },
  "cgroup v2": { join: "cgroup.procs", memory: "memory.max", swap: "memory.swap.max", events: "memory.events" },
};

const V1_PEAK_FILES = ["memory.max_usage_in_bytes", "memory.memsw.max_usage_in_bytes"];
const V2_SERVER_GROUP = "bouts-server";
const REMOVE_TRIES = 100;

/** Finds this process's own cgroups and sweeps them. `undefined` if no capped group can be made in them. */
export async function openCgroups(): Promise<CgroupParents | undefined> {
  try {
    const parents = findV1() ?? prepareV2();
    if (parents === undefined) return undefined;
    const trial = createCgroup(parents);
    try {
      trial.limit(DEFAULT_CAPS);
    } finally {
      await trial.remove();
    }
    await Promise.all([...new Set([parents.memory, parents.pids])].flatMap(leftoversIn).map(removeGroup));
    return parents;
  } catch {
    return undefined;
  }
}

export function createCgroup(parents: CgroupParents): Cgroup {
  const files = FILES[parents.version];
  let bytes = 0;
  const name = ownedName();
  const memory = join(parents.memory, name);
  const pids = join(parents.pids, name);
  const folders = [...new Set([memory, pids])];
  const remove = async (): Promise<void> => {
    await Promise.all(folders.map(removeGroup));
  };
  try {
    for (const folder of folders) mkdirSync(folder);
  } catch (error) {
    void remove();
    throw error;
  }
  return {
    joinFiles: folders.map((folder) => join(folder, files.join)),
    limit(caps) {
      bytes = Math.ceil(caps.memoryMb * MB);
      set(memory, files.memory, bytes);
      // v1 counts memory and swap together. The file is missing where the kernel doesn't count swap.
      if (existsSync(join(memory, files.swap))) set(memory, files.swap, parents.version === "cgroup v1" ? bytes : 0);
      set(pids, "pids.max", caps.processes);
    },
    capReached() {
      if (counterIn(textOf(join(memory, files.events)), "oom_kill") > 0) return "memory";
      return counterIn(textOf(join(pids, "pids.events")), "max") > 0 ? "processes" : undefined;
    },
    hasFilledMemory() {
      if (parents.version === "cgroup v2") return counterIn(textOf(join(memory, files.events)), "oom") > 0;
      return V1_PEAK_FILES.some((file) => Number(textOf(join(memory, file))) > bytes - MB);
    },
    remove,
  };
}

function set(group: string, file: string, value: string | number): void {
  writeFileSync(join(group, file), String(value), { flag: "r+" });
}

/** Members outside this PID namespace are listed as 0, which to `kill` would mean our own process group. */
function membersOf(group: string): number[] {
  return textOf(join(group, "cgroup.procs"))
    .split("\n")
    .map(Number)
    .filter((pid) => pid > 0);
}

/** A group that stays busy is left for the sweep of a later server. */
async function removeGroup(group: string): Promise<void> {
  for (let tries = 0; tries < REMOVE_TRIES; tries++) {
    const isBusy = await rmdir(group).then(
      () => false,
      (error: NodeJS.ErrnoException) => error.code === "EBUSY",
    );
    if (!isBusy) return;
    for (const pid of membersOf(group)) killProcess(pid);
    await sleep(10);
  }
}

/** This process's group in the v1 hierarchy of `controller`, or in the v2 hierarchy if that is empty. */
function ownGroup(controller: string): string | undefined {
  const path = new RegExp(`^\\d+:${controller}:(.*)$`, "m").exec(textOf("/proc/self/cgroup"))?.[1];
  const filesystem = controller === "" ? "cgroup2 " : `cgroup \\S+ \\S*\\b${controller}\\b`;
  const mount = new RegExp(`^(?:\\S+ ){3}(\\S+) (\\S+) .* - ${filesystem}`, "m").exec(textOf("/proc/self/mountinfo"));
  const [, mountedRoot, mountPoint] = mount ?? [];
  return path && mountedRoot && mountPoint ? join(mountPoint, relative(mountedRoot, path)) : undefined;
}

function findV1(): CgroupParents | undefined {
  const memory = ownGroup("memory");
  const pids = ownGroup("pids");
  return memory && pids ? { version: "cgroup v1", memory, pids } : undefined;
}

/** In v2 a group may hold processes or capped children, not both, so its processes first move into a child. */
function prepareV2(): CgroupParents | undefined {
  const own = ownGroup("");
  if (own === undefined) return undefined;
  const parent = basename(own) === V2_SERVER_GROUP ? dirname(own) : own;
  const listsBoth = (file: string): boolean => /\bmemory\b.*\bpids\b/.test(textOf(join(parent, file)));
  if (!listsBoth("cgroup.controllers")) return undefined;
  if (!listsBoth("cgroup.subtree_control")) {
    const server = join(parent, V2_SERVER_GROUP);
    mkdirSync(server, { recursive: true });
    for (const pid of membersOf(parent)) unlessGone(() => set(server, "cgroup.procs", pid));
    set(parent, "cgroup.subtree_control", "+memory +pids");
  }
  return { version: "cgroup v2", memory: parent, pids: parent };
}
