import { statfsSync } from "node:fs";
import { counterIn, namesIn, statFields, textOf, unlessGone } from "./procfs.ts";
import type { Usage } from "./types.ts";

const MS_PER_TICK = 10;
const NS_PER_MS = 1e6;
/** In `stat`: user and system time of the process, then of the children that it has waited for. */
const TIME_FIELDS = [11, 15] as const;

/** Measures a running sandbox from outside, through its own read-only `/proc`, which lists nothing else. */
export class Meter {
  readonly #root: string;
  /** The last reading of every live thread. */
  #threads = new Map<string, Usage>();
  readonly #total: Usage = { cpuMs: 0, queuedMs: 0 };
  #tickedMs = 0;
  #isStopped = false;

  /** `root` is where the host sees the sandbox's root folder. */
  constructor(root: string) {
    this.#root = root;
  }

  /** Once the sandbox is gone, its path may come to mean another process. */
  stop(): void {
    this.#isStopped = true;
  }

  /** The scheduler's figures are exact but vanish with a thread. Ticks are coarse, but outlive a child. */
  usage(): Usage {
    const threads = new Map<string, Usage>();
    let ticks = 0;
    for (const process of this.#processes()) {
      ticks += sum(statFields(process).slice(...TIME_FIELDS), Number);
      for (const id of namesIn(`${process}/task`)) {
        const [ranNs = 0, queuedNs = 0] = textOf(`${process}/task/${id}/schedstat`).split(" ").map(Number);
        const now = { cpuMs: ranNs / NS_PER_MS, queuedMs: queuedNs / NS_PER_MS };
        const before = this.#threads.get(id);
        this.#total.cpuMs += Math.max(0, now.cpuMs - (before?.cpuMs ?? 0));
        this.#total.queuedMs += Math.max(0, now.queuedMs - (before?.queuedMs ?? 0));
        threads.set(id, now);
      }
    }
    this.#threads = threads;
    this.#tickedMs = Math.max(this.#tickedMs, ticks * MS_PER_TICK);
    return { cpuMs: Math.max(this.#total.cpuMs, this.#tickedMs), queuedMs: this.#total.queuedMs };
  }

  /** What a cgroup would count: threads, and memory that isn't backed by a file of the host's. */
  load(): { threads: number; memoryBytes: number } {
    const statuses = this.#processes().map((process) => textOf(`${process}/status`));
    const total = (key: string): number => sum(statuses, (status) => counterIn(status, key));
    const kilobytes = sum(["RssAnon", "RssShmem", "VmSwap", "VmPTE"], total);
    return { threads: total("Threads"), memoryBytes: kilobytes * 1024 + this.disk().bytes };
  }

  disk(): { files: number; bytes: number } {
    const disks = ["workspace", "tmp"].flatMap((name) => unlessGone(() => statfsSync(`${this.#root}/${name}`)) ?? []);
    return {
      // Each disk's own top folder is not a file of the sandbox's making.
      files: sum(disks, (disk) => disk.files - disk.ffree - 1),
      bytes: sum(disks, (disk) => (disk.blocks - disk.bfree) * disk.bsize),
    };
  }

  #processes(): string[] {
    const names = this.#isStopped ? [] : namesIn(`${this.#root}/proc`);
    return names.filter((name) => /^\d+$/.test(name)).map((pid) => `${this.#root}/proc/${pid}`);
  }
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
