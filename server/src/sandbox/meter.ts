import { statfsSync } from "node:fs";
import { basename } from "node:path";
import { counterIn, namesIn, statFields, textOf, unlessGone } from "./procfs.ts";
import type { Usage } from "./types.ts";

const MS_PER_TICK = 10;
const NS_PER_MS = 1e6;
/** In `stat`: user and system time of the process, then of the children that it has waited for. */
const TIME_FIELDS = [11, 15] as const;

interface ThreadReading extends Usage {
  /** Since when it has been seen ready to run, without running. */
  stalledSince: number | undefined;
}

/** Measures a running sandbox from outside, through its own read-only `/proc`, which lists nothing else. */
export class Meter {
  readonly #root: string;
  /** The last reading of every live thread. */
  #threads = new Map<string, ThreadReading>();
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
    const threads = new Map<string, ThreadReading>();
    let ticks = 0;
    for (const process of this.#processes()) {
      const stat = statFields(process);
      ticks += sum(stat.slice(...TIME_FIELDS), Number);
      for (const id of namesIn(`${process}/task`)) {
        const before = this.#threads.get(id) ?? { cpuMs: 0, queuedMs: 0, stalledSince: undefined };
        // The state in `stat` is that of the main thread.
        const now = readThread(`${process}/task/${id}`, before, stat[0] === "R" && id === basename(process));
        this.#total.cpuMs += now.cpuMs - before.cpuMs;
        this.#total.queuedMs += now.queuedMs - before.queuedMs;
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

/** The kernel adds a wait only once it is over, so one that has outlasted a tick is counted here as it goes. */
function readThread(folder: string, before: ThreadReading, isRunnable: boolean): ThreadReading {
  const [ranNs = 0, queuedNs = 0] = textOf(`${folder}/schedstat`).split(" ").map(Number);
  const cpuMs = Math.max(before.cpuMs, ranNs / NS_PER_MS);
  const now = performance.now();
  const stalledSince = (cpuMs === before.cpuMs ? before.stalledSince : undefined) ?? now;
  const waitingMs = isRunnable && now - stalledSince > MS_PER_TICK ? now - stalledSince : 0;
  const queuedMs = Math.max(before.queuedMs, queuedNs / NS_PER_MS + waitingMs);
  return { cpuMs, queuedMs, stalledSince: isRunnable ? stalledSince : undefined };
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
