import type { Socket } from "node:net";
import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PlatformFault } from "../platform/errors.ts";
import { type FileTree, foldersOf } from "../platform/file-tree.ts";
import type { Bubblewrap, Plan } from "./bubblewrap.ts";
import type { Cgroup } from "./cgroup.ts";
import { Meter } from "./meter.ts";
import { unlessGone } from "./procfs.ts";
import { MB, type Sandbox, type SandboxExit } from "./types.ts";

const WATCH_MS = 50;
const DRAIN_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Holds a started sandbox to its caps, and clears up after it. */
export function supervise(bubblewrap: Bubblewrap, { caps, files }: Plan, cgroup: Cgroup | undefined): Sandbox {
  const root = `/proc/${bubblewrap.initPid}/root`;
  const meter = new Meter(root);
  const maxFiles = caps.files + entriesIn(files);
  const output = capOutput(caps.outputBytes);
  let exceeded: SandboxExit["exceeded"];
  let isRunning = true;

  /** The kernel ends everything in a PID namespace with its process 1, and bubblewrap waits for that. */
  function end(cap?: SandboxExit["exceeded"]): void {
    if (!isRunning) return;
    isRunning = false;
    exceeded = cap;
    unlessGone(() => process.kill(bubblewrap.initPid, "SIGKILL"));
  }

  function capReached(): SandboxExit["exceeded"] {
    if (meter.disk().files > maxFiles) return "files";
    if (cgroup) return cgroup.capReached();
    const { threads, memoryBytes } = meter.load();
    if (threads >= caps.processes) return "processes";
    return memoryBytes > caps.memoryMb * MB ? "memory" : undefined;
  }

  const watchdog = setInterval(() => {
    const cap = capReached();
    if (cap) end(cap);
  }, WATCH_MS);
  const deadline = setTimeout(end, Math.min(caps.seconds * 1000, MAX_TIMER_MS), "time");

  const exited = bubblewrap.ended.then(async (code): Promise<SandboxExit> => {
    isRunning = false;
    clearInterval(watchdog);
    clearTimeout(deadline);
    meter.stop();
    exceeded ??= cgroup?.capReached();
    await Promise.all([cgroup?.remove(), drained([bubblewrap.stdout, bubblewrap.stderr])]);
    if (typeof code === "string") throw new PlatformFault(`The sandbox was ended from outside, by ${code}.`);
    return { code, exceeded, outputCut: output.isCut() };
  });
  const gone = exited.then(
    () => {},
    () => {},
  );

  return {
    channel: bubblewrap.channel,
    stdin: bubblewrap.stdin,
    stdout: output.of(bubblewrap.stdout),
    stderr: output.of(bubblewrap.stderr),
    workspaceOnHost: `${root}/workspace`,
    exited,
    usage: () => meter.usage(),
    async kill() {
      end();
      await gone;
      bubblewrap.channel.destroy();
    },
  };
}

function entriesIn(files: FileTree): number {
  return files.size + new Set([...files.keys()].flatMap(foldersOf)).size;
}

/** Sources are always read, so that a command never blocks on output that nobody wants. */
function capOutput(maxBytes: number): { of(source: Socket): PassThrough; isCut(): boolean } {
  let room = maxBytes;
  return {
    of(source) {
      const kept = new PassThrough();
      source.on("data", (piece: Buffer) => {
        if (room > 0) kept.write(piece.subarray(0, room));
        room -= piece.length;
      });
      finished(source, { writable: false })
        .finally(() => kept.end())
        .catch(() => {});
      return kept;
    },
    isCut: () => room < 0,
  };
}

/** With every process gone the streams end at once, unless one was left in transit in a Unix socket. */
async function drained(sources: Socket[]): Promise<void> {
  const ends = Promise.allSettled(sources.map((source) => finished(source, { writable: false })));
  await Promise.race([ends, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const source of sources) source.destroy();
}
