import { dataFolderFrom } from "../platform/data-folder.ts";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import { pathFault } from "../platform/file-tree.ts";
import { commandStart, type Plan, startBubblewrap } from "./bubblewrap.ts";
import { type CgroupParents, openCgroups } from "./cgroup.ts";
import { createLauncher, type Launcher } from "./launcher.ts";
import { supervise } from "./sandbox.ts";
import { selfTest } from "./self-test.ts";
import { openSystem, type System } from "./system.ts";
import { DEFAULT_CAPS, type Sandbox, type SandboxHost, type SandboxRequest } from "./types.ts";

export interface SandboxHostOptions {
  /** `false` caps by rlimits and a watchdog even where a cgroup is writable. */
  cgroups?: boolean;
  /** Folders to keep out of sight even if they lie inside a system folder. By default, the data folder. */
  hidden?: readonly string[];
}

export interface TestedSandboxHost extends SandboxHost {
  /** How memory and processes are capped on this host. */
  capping: CgroupParents["version"] | "rlimits and a watchdog";
}

export interface LazySandboxHost extends SandboxHost {
  /** Does now what the first start would. */
  open(): Promise<SandboxHost>;
}

/** Rejects with a `PlatformFault` that says how to fix the host, unless a sandbox passes the self-test. */
export async function openSandboxHost({
  cgroups = true,
  hidden = [dataFolderFrom(process.env)],
}: SandboxHostOptions = {}): Promise<TestedSandboxHost> {
  const system = await openSystem(hidden);
  const tested = async (parents?: CgroupParents): Promise<TestedSandboxHost> => {
    const host = hostOn(system, parents);
    try {
      await selfTest(host, hidden);
    } catch (error) {
      await host.close();
      throw error;
    }
    return { ...host, close: () => host.close().then(() => system.close()) };
  };
  try {
    const parents = cgroups ? await openCgroups() : undefined;
    // A kernel may let us make a group, yet not let a sandbox join it.
    return await (parents ? tested(parents).catch(() => tested()) : tested());
  } catch (error) {
    await system.close();
    throw error;
  }
}

/** It is opened by its first start. If that fails, the next start tries again. */
export function lazySandboxHost(options: SandboxHostOptions): LazySandboxHost {
  let opening: Promise<SandboxHost> | undefined;
  let isClosed = false;
  function open(): Promise<SandboxHost> {
    if (isClosed) return Promise.reject(closed());
    return (opening ??= openSandboxHost(options).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
  }
  return {
    open,
    start: async (request) => (await open()).start(request),
    async close() {
      isClosed = true;
      await (await opening?.catch(() => undefined))?.close();
    },
  };
}

function closed(): PlatformFault {
  return new PlatformFault("The sandbox host has been closed.");
}

function hostOn(system: System, cgroups: CgroupParents | undefined): TestedSandboxHost {
  const live = new Set<Promise<Sandbox>>();
  const launcher = createLauncher(system, cgroups, commandStart(system));
  let isClosed = false;
  return {
    capping: cgroups?.version ?? "rlimits and a watchdog",
    start(request) {
      if (isClosed) return Promise.reject(closed());
      const starting = startSandbox(launcher, request);
      const forget = (): boolean => live.delete(starting);
      live.add(starting);
      starting.then((sandbox) => sandbox.exited).then(forget, forget);
      return starting;
    },
    async close() {
      isClosed = true;
      await Promise.allSettled([...live].map(async (starting) => (await starting).kill()));
      await launcher.close();
    },
  };
}

function planOf({ files = new Map(), caps, ...request }: SandboxRequest): Plan {
  const { command, program, env = {} } = request;
  for (const path of [...files.keys(), ...(program ? [program.path] : [])]) {
    const fault = pathFault(path);
    if (fault) throw new Error(`the path ${JSON.stringify(path)} ${fault}`);
  }
  // On the way to the launcher, a NUL ends a word, so one inside a word would add an option.
  if ([...command, ...Object.entries(env).flat()].some((word) => word.includes("\0"))) {
    throw new Error("its command or its environment holds a NUL");
  }
  return { ...request, files, caps: { ...DEFAULT_CAPS, ...caps } };
}

async function startSandbox(launcher: Launcher, request: SandboxRequest): Promise<Sandbox> {
  let berth;
  try {
    const plan = planOf(request);
    berth = launcher.take(plan.keepsPriority);
    berth.cgroup?.limit(plan.caps);
    return supervise(await startBubblewrap(plan, berth), plan, berth.cgroup);
  } catch (error) {
    await berth?.clearAway();
    throw new PlatformFault(`A sandbox could not be made: ${messageOf(error)}`, { cause: error });
  }
}
