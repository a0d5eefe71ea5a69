import { dataFolderFrom } from "../platform/data-folder.ts";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import { pathFault } from "../platform/file-tree.ts";
import { type Plan, startBubblewrap } from "./bubblewrap.ts";
import { type CgroupParents, createCgroup, openCgroups } from "./cgroup.ts";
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

/** Rejects with a `PlatformFault` that says how to fix the host, unless a sandbox passes the self-test. */
export async function openSandboxHost({
  cgroups = true,
  hidden = [dataFolderFrom(process.env)],
}: SandboxHostOptions = {}): Promise<SandboxHost> {
  const system = await openSystem(hidden);
  const tested = async (parents?: CgroupParents): Promise<SandboxHost> => {
    const host = hostOn(system, parents);
    await selfTest(host, hidden);
    return host;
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

function hostOn(system: System, cgroups: CgroupParents | undefined): SandboxHost {
  const live = new Set<Promise<Sandbox>>();
  let isClosed = false;
  return {
    capping: cgroups?.version ?? "rlimits and a watchdog",
    start(request) {
      if (isClosed) return Promise.reject(new PlatformFault("The sandbox host has been closed."));
      const starting = startSandbox(system, cgroups, planOf(request));
      const forget = (): boolean => live.delete(starting);
      live.add(starting);
      starting.then((sandbox) => sandbox.exited).then(forget, forget);
      return starting;
    },
    async close() {
      isClosed = true;
      await Promise.allSettled([...live].map(async (starting) => (await starting).kill()));
      await system.close();
    },
  };
}

function planOf({ command, files = new Map(), programs = new Map(), env = {}, caps }: SandboxRequest): Plan {
  return { command, files, programs, env, caps: { ...DEFAULT_CAPS, ...caps } };
}

async function startSandbox(system: System, cgroups: CgroupParents | undefined, plan: Plan): Promise<Sandbox> {
  let cgroup;
  try {
    for (const path of [...plan.files.keys(), ...plan.programs.keys()]) {
      const fault = pathFault(path);
      if (fault) throw new Error(`the path ${JSON.stringify(path)} ${fault}`);
    }
    cgroup = cgroups && createCgroup(cgroups, plan.caps);
    return supervise(await startBubblewrap(system, plan, cgroup), plan, cgroup);
  } catch (error) {
    await cgroup?.remove();
    throw new PlatformFault(`A sandbox could not be made: ${messageOf(error)}`, { cause: error });
  }
}
