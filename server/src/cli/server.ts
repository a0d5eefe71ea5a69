import type { Credentials } from "../accounts/credentials.ts";
import { startChores } from "../platform/chores.ts";
import { InputError } from "../platform/errors.ts";
import { localUrl } from "../platform/listen.ts";
import { workerNode } from "../platform/nodes.ts";
import type { Feature } from "../platform/platform.ts";
import { readSettings } from "../platform/settings.ts";
import { startWorkers } from "../platform/workers.ts";
import { type OnStop, openServices, type Services } from "./services.ts";
import { type SftpProcess, sftpProcess } from "./sftp-process.ts";
import { sharedFeatures } from "./shared-features.ts";
import type { WorkerProcess } from "./worker-process.ts";

export interface ServerOptions {
  /** The settings, as environment variables. */
  env: NodeJS.ProcessEnv;
  role?: "all" | "api" | "worker";
  /** It is given this node's database, and is started before the API and stopped after it. */
  workerProcess?: WorkerProcess;
  /** Refuses to start on a host whose sandbox doesn't work. */
  mustScore?: boolean;
  now?: () => Date;
  /** In place of the process for SFTP, which knows only the real clock. */
  sftp?: (services: Services) => SftpProcess;
}

/** One node of an arena. */
export interface Server {
  /** Where this machine reaches the API. */
  url: string;
  services: Services;
  /** The keys that this start made, if it was the arena's first. */
  firstKeys: Credentials | undefined;
  /** Lets the work under way finish, then releases everything. */
  stop(): Promise<void>;
}

async function startWorker(services: Services, features: Feature<never>[], onStop: OnStop): Promise<void> {
  const { db, log } = services;
  const lanes = features.flatMap((feature) => feature.lanes ?? []).filter((lane) => lane.slots > 0);
  const workers = startWorkers(services.databaseUrl, lanes, log);
  const node = workerNode(db, log, services.scoringSlots, () => workers.poolIds());
  const stopChores = startChores([node.heartbeat, ...features.flatMap((feature) => feature.chores ?? [])], log);
  onStop(async () => {
    await workers.stop();
    await stopChores();
    await node.leave();
  });
  await node.heartbeat.run();
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { env, role = "all", workerProcess, mustScore = false, now = () => new Date() } = options;
  const settings = readSettings(env);
  const undos: (() => Promise<unknown>)[] = [];
  const onStop: OnStop = (undo) => void undos.push(undo);
  const stop = async (): Promise<void> => {
    // One part that can't be released, say with the database gone, must not keep the others running.
    for (const undo of undos.splice(0).toReversed()) await undo().catch(() => {});
  };

  let url = localUrl(settings.host, settings.port);
  try {
    const publicUrl = (): string => settings.publicUrl ?? url;
    // The API's code loads while Postgres starts.
    const api = role === "worker" ? undefined : import("./api.ts");
    const { services, firstKeys } = await openServices({
      env,
      settings,
      scores: role !== "api",
      now,
      publicUrl,
      onStop,
    });
    if (mustScore && services.scoringSlots === 0) {
      throw new InputError("A worker needs a working sandbox. Run `bouts doctor` to see how to fix this host.");
    }
    const shared = sharedFeatures(services);
    if (role !== "api") await startWorker(services, Object.values(shared), onStop);
    const childEnv = { ...env, DATABASE_URL: services.databaseUrl, BOUTS_BUNDLED: "off" };
    if (workerProcess) {
      onStop(() => workerProcess.stop());
      await workerProcess.start(childEnv, services.log);
    }
    if (api) {
      const sftp = options.sftp?.(services) ?? sftpProcess(childEnv, services.log);
      onStop(() => sftp.stop());
      url = localUrl(settings.host, await (await api).startApi(services, shared, sftp.serve, onStop));
    }
    return { url, services, firstKeys, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
