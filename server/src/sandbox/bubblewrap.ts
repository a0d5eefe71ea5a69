import type { Socket } from "node:net";
import { PlatformFault } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { sendArchive } from "./archive.ts";
import { afterIdling } from "./idle-timer.ts";
import { type Berth, CGROUP_DESCRIPTORS, FILES, SOCKETS } from "./launcher.ts";
import { lowerSessionPriority } from "./priority.ts";
import { killProcess } from "./procfs.ts";
import { seccompFilter } from "./seccomp.ts";
import { type System, TIME_ZONES } from "./system.ts";
import { type Caps, MB, type SandboxRequest } from "./types.ts";

/** A request with its defaults filled in. */
export type Plan = SandboxRequest & { files: FileTree; caps: Caps };

export interface Bubblewrap {
  /** The host's id for process 1 inside. */
  initPid: number;
  stdin: Socket;
  stdout: Socket;
  stderr: Socket;
  channel: Socket;
  /** The exit code. There is none if bubblewrap itself was ended, which nothing inside can do. */
  ended: Promise<number | undefined>;
}

const START_SECONDS = 60;
const PAGE_BYTES = 4096;
const THREAD_STACK_MB = 8;

const SECCOMP_FILTER = seccompFilter();

const ENVIRONMENT = {
  PATH: "/runtime/bin:/usr/bin:/bin",
  HOME: "/tmp",
  SHELL: "/bin/bash",
  LANG: "C.UTF-8",
  TZ: "UTC",
  // Some builds of Python look only in their own installation.
  PYTHONTZPATH: TIME_ZONES,
};

const ISOLATION = [
  ["--unshare-all", "--unshare-user", "--disable-userns", "--uid", "1000", "--gid", "1000", "--hostname", "sandbox"],
  ["--die-with-parent", "--new-session", "--as-pid-1", "--json-status-fd", String(SOCKETS.control)],
  ["--proc", "/proc", "--remount-ro", "/proc"],
  ...["null", "zero", "urandom"].map((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...["stdin", "stdout", "stderr"].map((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
  // For each mount, bubblewrap reads the whole table of mounts again. A link costs nothing.
  ["--symlink", "urandom", "/dev/random"],
  ["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/tmp", "/dev/shm"],
].flat();

function settings(env: Readonly<Record<string, string>>): string[] {
  return Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]);
}

/** What the command lines of all sandboxes begin with. */
export function commandStart(system: System): string[] {
  return [
    system.bubblewrap,
    ...ISOLATION,
    ...system.mounts,
    ...FILES.flatMap(({ descriptor, path }) => ["--file", String(descriptor), path]),
    ...(SECCOMP_FILTER ? ["--seccomp", String(SOCKETS.seccomp)] : []),
    ...settings(ENVIRONMENT),
  ];
}

/** The rest of one sandbox's command line. */
function commandEnd({ command, files, program, env = {}, caps }: Plan, { cgroup }: Berth): string[] {
  const cgroupDescriptors = CGROUP_DESCRIPTORS.slice(0, cgroup?.joinFiles.length ?? 0);
  return [
    ...(program ? ["--file", String(SOCKETS.program), `/bouts/${program.path}`] : []),
    ...disks(caps, files),
    ...settings(env),
    ...(cgroup ? [] : rlimits(caps)),
    "/bin/sh",
    "/bouts/init.sh",
    cgroupDescriptors.join(" "),
    files.size > 0 ? "unpack" : "",
    ...command,
  ];
}

/** Resolves once the sandbox is whole and capped. Until then, nothing of the caller's has run. */
export async function startBubblewrap(plan: Plan, berth: Berth): Promise<Bubblewrap> {
  const { socket } = berth;
  const [setup, stderr] = [socket("setup"), socket("stderr")];
  socket("control").end(`${commandEnd(plan, berth).join("\0")}\0`);
  socket("program").end(plan.program?.content ?? "");
  socket("seccomp").end(SECCOMP_FILTER ?? "");
  if (plan.files.size > 0) void sendArchive(plan.files, setup);

  const status = readStatus(socket("control"));
  let initPid: number | undefined;
  const cancelTimeout = afterIdling(START_SECONDS * 1000, () => {
    // Until bubblewrap has named its process 1, it is known only as one of its batch.
    if (initPid) killProcess(initPid);
    else berth.killBatch();
    void berth.clearAway();
  });
  try {
    const reported = reportsReady(setup);
    initPid = await status.initPid;
    if (!(await reported) || !initPid) {
      const [reason] = await Promise.all([textUntilClosed(stderr), status.exitCode]);
      throw new PlatformFault(reason.trim() || "bubblewrap ended without a word, or didn't start in time");
    }
  } finally {
    cancelTimeout();
  }
  if (!plan.keepsPriority) lowerSessionPriority(initPid);
  for (const name of ["setup", "program", "seccomp"] as const) socket(name).destroy();
  const [stdin, stdout, channel] = [socket("stdin"), socket("stdout"), socket("channel")];
  return { initPid, stdin, stdout, stderr, channel, ended: status.exitCode };
}

/** The only writable folders. The root is a tmpfs with no size, so it is made read-only last. */
function disks({ diskMb }: Caps, files: FileTree): string[] {
  const firstContents = [...files.values()].reduce((pages, { length }) => pages + Math.ceil(length / PAGE_BYTES), 0);
  // A size of 0 would mean no limit.
  const quarter = Math.max(1, Math.floor((diskMb * MB) / 4 / PAGE_BYTES));
  const disk = (path: string, pages: number): string[] => ["--size", String(pages * PAGE_BYTES), "--tmpfs", path];
  const both = [...disk("/workspace", firstContents + 3 * quarter), ...disk("/tmp", quarter)];
  return [...both, "--remount-ro", "/", "--chdir", "/workspace"];
}

/** Set inside, where the count of processes is the sandbox's own. The data limit backs the watchdog up between looks. */
function rlimits({ memoryMb, processes }: Caps): string[] {
  const dataBytes = Math.ceil(2 * memoryMb + processes * THREAD_STACK_MB) * MB;
  return ["/usr/bin/prlimit", `--nproc=${processes}`, `--data=${dataBytes}`];
}

/** bubblewrap writes a line of JSON when process 1 starts, and one when it has ended. The socket ends with bubblewrap. */
function readStatus(control: Socket): Record<"initPid" | "exitCode", Promise<number | undefined>> {
  let text = "";
  control.setEncoding("utf8").on("data", (piece: string) => (text += piece));
  const numberAt = (key: string): number | undefined => {
    const digits = new RegExp(`"${key}": (\\d+)\\D`).exec(text)?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const closed = new Promise((resolve) => (control.closed ? resolve(true) : control.on("close", resolve)));
  const named = new Promise((resolve) => control.on("data", () => numberAt("child-pid") && resolve(true)));
  return {
    initPid: Promise.race([named, closed]).then(() => numberAt("child-pid")),
    exitCode: closed.then(() => numberAt("exit-code")),
  };
}

function reportsReady(setup: Socket): Promise<boolean> {
  return new Promise((resolve) => {
    if (setup.closed) resolve(false);
    setup.on("data", () => resolve(true)).on("close", () => resolve(false));
  });
}

function textUntilClosed(socket: Socket): Promise<string> {
  let text = "";
  socket.setEncoding("utf8").on("data", (piece: string) => (text += piece));
  return new Promise((resolve) => (socket.closed ? resolve(text) : socket.on("close", () => resolve(text))));
}
