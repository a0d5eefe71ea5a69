import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { PlatformFault } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { archiveOf } from "./archive.ts";
import type { Cgroup } from "./cgroup.ts";
import { insideFile, scriptCommand } from "./inside-files.ts";
import { unlessGone } from "./procfs.ts";
import { seccompFilter } from "./seccomp.ts";
import type { System } from "./system.ts";
import { type Caps, MB, type SandboxRequest } from "./types.ts";

/** A request with its defaults filled in. */
export type Plan = Required<SandboxRequest> & { caps: Caps };

export interface Bubblewrap {
  /** The host's id for process 1 inside. */
  initPid: number;
  stdin: Socket;
  stdout: Socket;
  stderr: Socket;
  channel: Socket;
  /** The exit code, or the signal that ended bubblewrap itself, which nothing inside can send. */
  ended: Promise<number | string>;
}

const START_SECONDS = 60;
const PAGE_BYTES = 4096;
const THREAD_STACK_MB = 8;
const [CHANNEL, SETUP, INFO] = [3, 4, 5];

const INIT_COMMAND = scriptCommand("init.sh");
const SECCOMP_FILTER = seccompFilter();

const ENVIRONMENT = {
  PATH: "/runtime/bin:/usr/bin:/bin",
  HOME: "/tmp",
  SHELL: "/bin/bash",
  LANG: "C.UTF-8",
  TZ: "UTC",
};

const ISOLATION = [
  ["--unshare-all", "--unshare-user", "--disable-userns", "--uid", "1000", "--gid", "1000", "--hostname", "sandbox"],
  ["--die-with-parent", "--new-session", "--as-pid-1", "--info-fd", String(INFO)],
  ["--proc", "/proc", "--remount-ro", "/proc"],
  ...["null", "zero", "random", "urandom"].map((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...["stdin", "stdout", "stderr"].map((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
  ["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/tmp", "/dev/shm"],
].flat();

/** Resolves once the sandbox is whole and capped. Until then, nothing of the caller's has run. */
export async function startBubblewrap(system: System, plan: Plan, cgroup: Cgroup | undefined): Promise<Bubblewrap> {
  const child = spawnBubblewrap(system, plan, cgroup);
  const ended = new Promise<number | string>((resolve) => {
    child.on("exit", (code, signal) => resolve(code ?? String(signal)));
    child.on("error", (error) => resolve(error.message));
  });
  if (child.pid === undefined) throw new PlatformFault(`bubblewrap could not be run: ${await ended}`);
  const group = -child.pid;
  const [stdin, stdout, stderr] = [socketOf(child, 0), socketOf(child, 1), socketOf(child, 2)];
  const [channel, setup, info] = [socketOf(child, CHANNEL), socketOf(child, SETUP), socketOf(child, INFO)];

  // Node discards a child's unread output when it exits, and that can be before the caller has the streams.
  const unread: unknown[] = child.stdio;
  unread.fill(null);

  if (plan.files.size > 0) {
    setup.cork();
    for (const piece of archiveOf(plan.files)) setup.write(piece);
    setup.end();
  }
  const timer = setTimeout(() => unlessGone(() => process.kill(group, "SIGKILL")), START_SECONDS * 1000);
  const [isReady, infoText] = await Promise.all([reportsReady(setup), textUntilClosed(info)]);
  clearTimeout(timer);
  setup.destroy();
  const initPid = Number(/"child-pid": (\d+)/.exec(infoText)?.[1]);
  if (isReady && initPid > 0) return { initPid, stdin, stdout, stderr, channel, ended };

  const [reason, end] = await Promise.all([textUntilClosed(stderr), ended]);
  for (const socket of [stdin, stdout, channel]) socket.destroy();
  throw new PlatformFault(reason.trim() || `bubblewrap ended with ${end}`);
}

function spawnBubblewrap(system: System, plan: Plan, cgroup: Cgroup | undefined): ChildProcess {
  const stdio: ("pipe" | number)[] = Array.from({ length: INFO + 1 }, () => "pipe");
  const pass = (source: "pipe" | number): string => String(stdio.push(source) - 1);
  const contents = new Map<number, Buffer>();
  const passContent = (content: Buffer): string => {
    contents.set(stdio.length, content);
    return pass("pipe");
  };
  try {
    const cgroupFds = (cgroup?.joinFiles ?? []).map((path) => pass(openSync(path, "w")));
    const options = [
      ...ISOLATION,
      ...system.mounts,
      ...["hosts", "passwd"].flatMap((name) => ["--file", pass(openSync(insideFile(name), "r")), `/etc/${name}`]),
      ...[...plan.programs].flatMap(([path, content]) => ["--file", passContent(content), `/bouts/${path}`]),
      ...(SECCOMP_FILTER ? ["--seccomp", passContent(SECCOMP_FILTER)] : []),
      ...disks(plan.caps, plan.files),
      ...Object.entries({ ...ENVIRONMENT, ...plan.env }).flatMap(([name, value]) => ["--setenv", name, value]),
    ];
    const initArguments = [cgroupFds.join(" "), rlimits(plan.caps, cgroup), plan.files.size > 0 ? "unpack" : ""];
    const init = [...INIT_COMMAND, ...initArguments, ...plan.command];
    // `--clearenv` would leave bubblewrap's own environment in memory, so it gets none to begin with.
    const child = spawn(system.bubblewrap, [...options, ...init], {
      ...system.user,
      stdio,
      env: {},
      cwd: "/",
      detached: true,
    });
    if (child.pid !== undefined) for (const [fd, content] of contents) socketOf(child, fd).end(content);
    return child;
  } finally {
    for (const source of stdio) if (source !== "pipe") closeSync(source);
  }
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
function rlimits({ memoryMb, processes }: Caps, cgroup: Cgroup | undefined): string {
  const always = "-c 0 -n 1024 -q 0";
  const dataKb = Math.ceil(2 * memoryMb + processes * THREAD_STACK_MB) * 1024;
  return cgroup ? always : `${always} -u ${processes} -d ${dataKb}`;
}

function socketOf(child: ChildProcess, fd: number): Socket {
  const socket = child.stdio.at(fd);
  if (!(socket instanceof Socket)) throw new PlatformFault(`bubblewrap has no descriptor ${fd}`);
  // A command may end without reading what it was sent. That shows in its exit, not as an error here.
  socket.on("error", () => {});
  return socket;
}

function reportsReady(setup: Socket): Promise<boolean> {
  return new Promise((resolve) => setup.on("data", () => resolve(true)).on("close", () => resolve(false)));
}

function textUntilClosed(socket: Socket): Promise<string> {
  let text = "";
  socket.setEncoding("utf8").on("data", (piece: string) => (text += piece));
  return new Promise((resolve) => (socket.closed ? resolve(text) : socket.on("close", () => resolve(text))));
}
