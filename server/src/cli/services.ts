import { makeFirstKeys } from "../accounts/first-keys.ts";
import type { Credentials } from "../accounts/credentials.ts";
import { createCatalogue, type Catalogue } from "../challenges/catalogue.ts";
import { publishBundled } from "../challenges/publish.ts";
import { createRevisionReader } from "../challenges/revisions.ts";
import { createGrader } from "../grading/grader.ts";
import { judgeModelsFrom } from "../judging/settings.ts";
import { openJudges } from "../judging/thread.ts";
import { openCluster } from "../platform/cluster.ts";
import { openDatabase } from "../platform/database.ts";
import { PlatformFault } from "../platform/errors.ts";
import { createLog, type Log } from "../platform/log.ts";
import { migrate, oneNodeAtATime } from "../platform/migrate.ts";
import { createOutbound, type Outbound } from "../platform/outbound.ts";
import { createRateLimiter, type RateLimiter } from "../platform/rate-limits.ts";
import { openSecrets } from "../platform/secrets.ts";
import type { Settings } from "../platform/settings.ts";
import { Signals } from "../platform/signals.ts";
import { type LazySandboxHost, lazySandboxHost } from "../sandbox/host.ts";
import type { SandboxHost } from "../sandbox/types.ts";
import type { ScoringServices } from "../scoring/evaluate.ts";

/** Everything that features depend on. Each takes only the part that it names. */
export interface Services extends ScoringServices {
  databaseUrl: string;
  catalogue: Catalogue;
  sandboxes: SandboxHost;
  outbound: Outbound;
  rateLimiter: RateLimiter;
  /** 0 on a node that scores nothing, as where the sandbox doesn't work. */
  scoringSlots: number;
}

/** Registers what a shutdown must undo. The last one registered is undone first. */
export type OnStop = (undo: () => Promise<unknown>) => void;

export interface ServiceOptions {
  env: NodeJS.ProcessEnv;
  settings: Settings;
  /** A node that doesn't score needs a sandbox only to publish, and so tests it only then. */
  scores: boolean;
  now: () => Date;
  publicUrl: () => string;
  onStop: OnStop;
}

async function passesSelfTest(sandboxes: LazySandboxHost, log: Log): Promise<boolean> {
  try {
    await sandboxes.open();
    return true;
  } catch (error) {
    if (!(error instanceof PlatformFault)) throw error;
    log.error(`This node will score nothing. ${error.message}`);
    return false;
  }
}

/** Opens the database and the sandbox, and brings the database up to date. */
export async function openServices(
  options: ServiceOptions,
): Promise<{ services: Services; firstKeys: Credentials | undefined }> {
  const { settings, scores, now, publicUrl, onStop } = options;
  const log = createLog(settings.logLevel);
  const judges = openJudges(judgeModelsFrom(options.env));
  onStop(() => judges.close());
  const outbound = createOutbound({ allow: settings.outboundAllow });
  onStop(() => outbound.close());

  let databaseUrl = settings.databaseUrl;
  if (databaseUrl === undefined) {
    const cluster = await openCluster(settings.dataFolder, "refuse");
    onStop(() => cluster.stop());
    databaseUrl = cluster.url;
  }
  const db = openDatabase(databaseUrl, log);
  onStop(() => db.destroy());
  const signals = new Signals(databaseUrl, log);
  onStop(() => signals.close());
  const sandboxes = lazySandboxHost({ hidden: [settings.dataFolder] });
  const grader = createGrader(sandboxes);
  // Ending the sandboxes cuts short any grading that a shutdown has given up on, which the grader would wait for.
  onStop(() => Promise.all([sandboxes.close(), grader.close()]));
  const [canScore] = await Promise.all([scores && passesSelfTest(sandboxes, log), signals.listen()]);

  return oneNodeAtATime(db, async () => {
    await migrate(db, databaseUrl, log);
    const secrets = await openSecrets(db, settings.secret, settings.dataFolder);
    const platform = { settings, db, signals, secrets, log, now, publicUrl };
    const services = {
      ...platform,
      databaseUrl,
      readRevision: createRevisionReader(),
      catalogue: createCatalogue(platform),
      rateLimiter: createRateLimiter(settings.rateLimits),
      sandboxes,
      scoringSlots: canScore ? settings.scoringSlots : 0,
      grader,
      judge: judges.judge,
      outbound,
    };
    if (settings.bundled) await publishBundled(services);
    return { services, firstKeys: await makeFirstKeys(platform) };
  });
}
