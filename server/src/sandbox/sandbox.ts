import type { Socket } from "node:net";
import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PlatformFault } from "../platform/errors.ts";
import { entriesIn } from "../platform/file-tree.ts";
import type { Bubblewrap, Plan } from "./bubblewrap.ts";
import type { Cgroup } from "./cgroup.ts";
import { Meter } from "./meter.ts";
import { OutputCap } from "./output.ts";
import { killProcess } from "./procfs.ts";
import { MB, type Sandbox, type SandboxExit, timerMs } from "./types.ts";

const WATCH_MS = 50;
const DRAIN_MS = 1000;
const METERED_FOR_MS = 2 * WATCH_MS;

/** Holds a started sandbox to its caps, and clears up after it. */
export function supervise(bubblewrap: Bubblewrap, { caps, files }: Plan, cgroup: Cgroup | undefined): Sandbox {
  const root = `/proc/${bubblewrap.initPid}/root`;
  const meter = new Meter(root);
  const maxFiles = caps.files + entriesIn(files);
  const output = new OutputCap(caps.outputBytes);
  let exceeded: SandboxExit["exceeded"];
  let isRunning = true;
  let meteredUntil = 0;

  /** The kernel ends everything in a PID namespace with its process 1, and bubblewrap waits for that. */
  function end(cap?: SandboxExit["exceeded"]): void {
    if (!isRunning) return;
    isRunning = false;
    exceeded = cap;
    killProcess(bubblewrap.initPid);
  }

  function capReached(): SandboxExit["exceeded"] {
    if (meter.disk().files > maxFiles) return "files";
    if (cgroup) return cgroup.capReached();
    const { threads, memoryBytes } = meter.load();
    if (threads >= caps.processes) return "processes";
    return memoryBytes > caps.memoryMb * MB ? "memory" : undefined;
  }

  function enforceCaps(): boolean {
    const cap = isRunning && capReached();
    if (cap) end(cap);
    return !isRunning;
  }

  const watchdog = setInterval(() => {
    // While the caller keeps time by usage, threads that end between its readings must not go uncounted.
    if (performance.now() < meteredUntil) meter.usage();
    enforceCaps();
  }, WATCH_MS);
  const deadline = setTimeout(end, timerMs(caps.seconds), "time");

  const exited = bubblewrap.ended.then(async (code): Promise<SandboxExit> => {
    // Process 1 outlives a bubblewrap that is killed in its first milliseconds.
    if (code === undefined) end();
    isRunning = false;
    bubblewrap.stdin.destroy();
    clearInterval(watchdog);
    clearTimeout(deadline);
    meter.stop();
    exceeded ??= cgroup?.capReached();
    const isHostShort = exceeded === "memory" && cgroup?.hasFilledMemory() === false;
    await Promise.all([cgroup?.remove(), drained([bubblewrap.stdout, bubblewrap.stderr])]);
    if (code === undefined) throw new PlatformFault("The sandbox was ended from outside.");
    if (isHostShort)
      throw new PlatformFault("The host ran out of memory, and ended a sandbox that was within its cap.");
    return { code, exceeded, outputCut: output.isCut };
  });
  const gone = exited.then(
    () => {},
    () => {},
  );

  return {
    channel: bubblewrap.channel,
    stdin: bubblewrap.stdin,
    stdout: capped(bubblewrap.stdout, output),
    stderr: capped(bubblewrap.stderr, output),
    workspaceOnHost: `${root}/workspace`,
    exited,
    enforceCaps,
    usage() {
      meteredUntil = performance.now() + METERED_FOR_MS;
      return meter.usage();
    },
    async kill() {
      end();
      await gone;
      bubblewrap.channel.destroy();
    },
  };
}

/** The source is always read, so that a command never blocks on output that nobody wants. */
function capped(source: Socket, cap: OutputCap): PassThrough {
  const copy = new PassThrough();
  source.on("data", (piece: Buffer) => {
    const kept = cap.admit(piece, source);
    if (kept.length > 0) copy.write(kept);
  });
  if (source.closed) copy.end();
  else source.on("close", () => copy.end());
  return copy;
}

/** With every process gone the streams end at once, unless one was left in transit in a Unix socket. */
async function drained(sources: Socket[]): Promise<void> {
  const ends = Promise.allSettled(sources.map((source) => finished(source, { writable: false })));
  await Promise.race([ends, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const source of sources) source.destroy();
}
