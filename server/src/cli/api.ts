import { accountsFeature } from "../accounts/feature.ts";
import { submissionQuota } from "../attempts/admission.ts";
import { attemptsFeature } from "../attempts/feature.ts";
import { expireAttempts } from "../attempts/lifecycle.ts";
import { openSftpPort, type ServeSftp } from "../attempts/sftp/port.ts";
import { runQuota } from "../benchmarks/quota.ts";
import { challengesFeature } from "../challenges/feature.ts";
import { createApp } from "../http/app.ts";
import { createGate } from "../http/callers.ts";
import { forgetOldRecords } from "../http/idempotency.ts";
import { createHttpServer } from "../http/server.ts";
import type { Handlers } from "../platform/api.ts";
import { startChores } from "../platform/chores.ts";
import { watchOutages } from "../platform/outages.ts";
import { ratingsOf } from "../ratings/readers.ts";
import { addPages } from "../web/pages.ts";
import { addReportPages } from "../web/report.ts";
import type { OnStop, Services } from "./services.ts";
import type { SharedFeatures } from "./shared-features.ts";

/** Serves HTTP and SFTP, and gives the HTTP port. */
export async function startApi(
  services: Services,
  shared: SharedFeatures,
  serveSftp: ServeSftp,
  onStop: OnStop,
): Promise<number> {
  const { db, log } = services;
  const outages = watchOutages(db);
  await outages.checkIn();
  const chores = [
    { name: "check in", everySeconds: 1, run: outages.checkIn },
    { name: "close overdue attempts", everySeconds: 1, run: () => expireAttempts(services) },
    forgetOldRecords(services),
    ratingsOf(services).following,
  ];
  onStop(startChores(chores, log));

  const sftp = await openSftpPort(services, serveSftp);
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
