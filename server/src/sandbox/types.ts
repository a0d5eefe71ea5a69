import type { Duplex, Readable, Writable } from "node:stream";
import type { FileTree } from "../platform/file-tree.ts";

export interface Caps {
  memoryMb: number;
  /** Processes and threads together. */
  processes: number;
  /** All writable folders together. */
  diskMb: number;
  files: number;
  /** Standard output and standard error together. The rest is read and dropped. */
  outputBytes: number;
  /** Time on the wall clock from the start. `Infinity` leaves timing to the caller. */
  seconds: number;
}

export interface SandboxRequest {
  /** Runs in `/workspace`. `node`, `python3` and `bash` are on its PATH. */
  command: readonly string[];
  /** The first contents of `/workspace`, which is writable and lives in memory. */
  files?: FileTree;
  /** Shown read-only at `/bouts`. Meant for a few small programs, such as a shim. */
  programs?: FileTree;
  env?: Readonly<Record<string, string>>;
  caps?: Partial<Caps>;
}

export interface SandboxExit {
  /** 128 plus the signal's number if a signal ended it. */
  code: number;
  /** The cap that ended it, if one did. */
  exceeded: "memory" | "processes" | "files" | "time" | undefined;
  outputCut: boolean;
}

/** One command in isolation. A sandbox is never used twice. */
export interface Sandbox {
  /** Descriptor 3 inside. It is not capped: whoever reads it bounds what it keeps. */
  channel: Duplex;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once every process inside is gone. Rejects with a `PlatformFault` if the host was the cause. */
  exited: Promise<SandboxExit>;
  /** Processor time used so far by everything inside, and the time it has spent waiting for a free core. */
  usage(): { cpuMs: number; queuedMs: number };
  kill(): Promise<void>;
}

export interface SandboxHost {
  /** How memory and processes are capped on this host. */
  capping: "cgroup v2" | "cgroup v1" | "rlimits and a watchdog";
  /** Rejects with a `PlatformFault` if the sandbox can't be made. */
  start(request: SandboxRequest): Promise<Sandbox>;
  /** Ends every sandbox that is still running, and leaves no process, mount or cgroup. */
  close(): Promise<void>;
}
