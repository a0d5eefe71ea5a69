import { accountsFeature } from "../accounts/feature.ts";
import type { Credentials } from "../accounts/credentials.ts";
import { submissionQuota } from "../attempts/admission.ts";
import { attemptsFeature } from "../attempts/feature.ts";
import { expireAttempts } from "../attempts/lifecycle.ts";
import { openSftpServer } from "../attempts/sftp/server.ts";
import { benchmarksFeature } from "../benchmarks/feature.ts";
import { runQuota } from "../benchmarks/quota.ts";
import { challengesFeature } from "../challenges/feature.ts";
import { createApp } from "../http/app.ts";
import { createGate } from "../http/callers.ts";
import { forgetOldRecords } from "../http/idempotency.ts";
import { createHttpServer } from "../http/server.ts";
import type { Handlers } from "../platform/api.ts";
import { startChores } from "../platform/chores.ts";
import { InputError } from "../platform/errors.ts";
import { localUrl } from "../platform/listen.ts";
import { workerNode } from "../platform/nodes.ts";
import { watchOutages } from "../platform/outages.ts";
import type { Feature } from "../platform/platform.ts";
import { readSettings } from "../platform/settings.ts";
import { startWorkers } from "../platform/workers.ts";
import { ratingsFeature } from "../ratings/feature.ts";
import { ratingsOf } from "../ratings/readers.ts";
import { scoringFeature } from "../scoring/feature.ts";
import { addPages } from "../web/pages.ts";
import { addReportPages } from "../web/report.ts";
import { webhooksFeature } from "../webhooks/feature.ts";
import { openServices, type ServiceOptions, type Services } from "./services.ts";

export interface ServerOptions {
  /** The settings, as environment variables. */
  env: NodeJS.ProcessEnv;
  role?: "all" | "api" | "worker";
  now?: () => Date;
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

type OnStop = ServiceOptions["onStop"];

function sharedFeatures(services: Services) {
  return {
    scoring: scoringFeature(services),
    ratings: ratingsFeature(services),
    benchmarks: benchmarksFeature(services),
    webhooks: webhooksFeature(services),
  };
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

/** Gives the port. */
async function startApi(
  services: Services,
  shared: ReturnType<typeof sharedFeatures>,
  onStop: OnStop,
): Promise<number> {
  const { db, log } = services;
  const outages = watchOutages(db);
  await outages.checkIn();
  const chores = [
    { name: "check in", everySeconds: 1, run: outages.checkIn },
    { name: "close overdue attempts", everySeconds: 1, run: () => expireAttempts(services) },
    forgetOldRecords(services),
    // The first read of a large arena's results takes seconds, which no request should wait for.
    { name: "follow ratings", everySeconds: 10, run: () => ratingsOf(services).mirror.current() },
  ];
  onStop(startChores(chores, log));

  const sftp = await openSftpServer(services);
  onStop(() => sftp.close());
  const handlers: Handlers = {
    ...accountsFeature(services, (caller) =>
      caller.tier === "agent" ? submissionQuota(db, services, caller) : runQuota(db, services, caller),
    ).handlers,
    ...challengesFeature(services).handlers,
    ...attemptsFeature(services, sftp.workspaceUrl).handlers,
    ...shared.scoring.handlers,
    ...shared.ratings.handlers,
    ...shared.benchmarks.handlers,
    ...shared.webhooks.handlers,
  };
  const http = createHttpServer();
  const api = { ...services, handlers, gate: createGate(services), signalFor: http.signalFor };
  const app = createApp(api, outages, (router) => {
    addPages(router, services);
    addReportPages(router, services);
  });
  onStop(() => http.close());
  return http.listen(services.settings, app);
}

export async function startServer({ env, role = "all", now = () => new Date() }: ServerOptions): Promise<Server> {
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
    const { services, firstKeys } = await openServices({ env, settings, now, publicUrl, onStop });
    if (role === "worker" && services.scoringSlots === 0) {
      throw new InputError("A worker needs a working sandbox. Run `bouts doctor` to see how to fix this host.");
    }
    const shared = sharedFeatures(services);
    if (role !== "api") await startWorker(services, Object.values(shared), onStop);
    if (role !== "worker") url = localUrl(settings.host, await startApi(services, shared, onStop));
    return { url, services, firstKeys, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
