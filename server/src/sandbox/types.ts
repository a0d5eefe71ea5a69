import type { Duplex, Readable, Writable } from "node:stream";
import type { FileTree } from "../platform/file-tree.ts";

export interface Caps {
  memoryMb: number;
  /** Processes and threads together. */
  processes: number;
  /** All writable folders together, on top of the first contents. `/tmp` has a quarter of it. */
  diskMb: number;
  /** Files, folders and links, on top of the first contents. */
  files: number;
  /** Standard output and standard error together. The rest is read and dropped. */
  outputBytes: number;
  /** Time on the wall clock from the start. `Infinity` leaves timing to the caller. */
  seconds: number;
}

export const DEFAULT_CAPS: Readonly<Caps> = {
  memoryMb: 512,
  processes: 128,
  diskMb: 128,
  files: 10_000,
  outputBytes: 1024 * 1024,
  seconds: 60,
};

export const MB = 1024 * 1024;

/** A timer that is set past 24 days, as `Infinity` would be, fires at once. */
export function timerMs(seconds: number): number {
  return Math.min(seconds * 1000, 2 ** 31 - 1);
}

export interface SandboxRequest {
  /** Runs in `/workspace`. `node`, `python3` and `bash` are on its PATH. */
  command: readonly string[];
  /** The first contents of `/workspace`, which is writable and lives in memory. */
  files?: FileTree;
  /** Shown read-only under `/bouts`. Meant for a small program, such as a shim. */
  program?: { path: string; content: Buffer };
  env?: Readonly<Record<string, string>>;
  caps?: Partial<Caps>;
  /** For work that is scored by the wall clock. Other sandboxes give way to the rest of the host. */
  keepsPriority?: boolean;
}

export interface SandboxExit {
  /** 128 plus the signal's number if a signal ended it. */
  code: number;
  /** The cap that ended it, if one did. */
  exceeded: "memory" | "processes" | "files" | "time" | undefined;
  outputCut: boolean;
}

/** Both are sums over threads, and never go down. */
export interface Usage {
  cpuMs: number;
  queuedMs: number;
}

/** One command in isolation. A sandbox is never used twice. */
export interface Sandbox {
  /** Descriptor 3 inside. It is not capped: whoever reads it bounds what it keeps. */
  channel: Duplex;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Where the host sees `/workspace` while the sandbox runs. Its contents are hostile: follow no link in it. */
  workspaceOnHost: string;
  /** Settles once every process inside is gone. Rejects with a `PlatformFault` if the host was the cause. */
  exited: Promise<SandboxExit>;
  /** Processor time used so far by everything inside, and the time it has spent waiting for a free core. */
  usage(): Usage;
  /** Does now what the watchdog does on its rounds: ends it if it has reached a cap. Says whether it has ended. */
  enforceCaps(): boolean;
  /** Ends it if it still runs, and drops whatever is unread on the channel. */
  kill(): Promise<void>;
}

export interface SandboxHost {
  /** Rejects with a `PlatformFault` if the sandbox can't be made. */
  start(request: SandboxRequest): Promise<Sandbox>;
  /** Ends every sandbox that is still running, and leaves no process, mount or cgroup. */
  close(): Promise<void>;
}
