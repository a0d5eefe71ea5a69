import type { RunRequest, RunSettings } from "../../../generated/types.ts";
import { SCORING_VERSION } from "../judging/score.ts";
import type { HandlersOf } from "../platform/api.ts";
import type { Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import type { Outbound } from "../platform/outbound.ts";
import type { Platform } from "../platform/platform.ts";
import { charged, rateLimited } from "../platform/quotas.ts";
import { CLASS_RATINGS } from "../ratings/fit.ts";
import { requeueErroredItems } from "./item-store.ts";
import { lockRunQuota, runQuota } from "./quota.ts";
import { KEY_PURPOSE, readLabKey, readRunRequest } from "./run-request.ts";
import { findRun, insertRun, lockRun, reopenRun, type RunRow } from "./run-store.ts";
import { dispatchItems, stopRun } from "./schedule.ts";
import { insertSuite, readSuiteChallenges, type SuiteRow } from "./suite-store.ts";
import { findSuite, freezeChallenges } from "./suites.ts";
import { presentRun } from "./views.ts";

const MAX_ITEMS = 10_000;

async function suiteFor(trx: Transaction, platform: Platform, request: RunRequest): Promise<SuiteRow> {
  if (request.benchmark_suite !== undefined) return findSuite(trx, platform, request.benchmark_suite);
  const challenges = await freezeChallenges(trx, request.challenge_ids ?? []);
  return insertSuite(trx, { name: null, description: "", challenges, createdAt: platform.now() });
}

async function revisionsToPlay(trx: Transaction, suite: SuiteRow, settings: RunSettings): Promise<string[]> {
  const { weight_class_ceiling: ceiling, repeats } = settings;
  const challenges = (await readSuiteChallenges(trx, suite.id)).filter(
    (challenge) => CLASS_RATINGS[challenge.weight_class] <= CLASS_RATINGS[ceiling],
  );
  if (challenges.length === 0) {
    throw new Problem(422, "no_challenges", `Every challenge is heavier than ${ceiling}. Raise weight_class_ceiling.`);
  }
  if (challenges.length * repeats > MAX_ITEMS) {
    const detail = `${challenges.length} challenges with ${repeats} repeats are more than the ${MAX_ITEMS} items that a run may have.`;
    throw new Problem(422, "too_many_items", `${detail} Lower repeats, or split the run.`);
  }
  return challenges.map((challenge) => challenge.revision_id);
}

function whyNotRetried({ status, ended_at, scoring_version }: RunRow): string | undefined {
  if (ended_at === null) return `The run is still ${status}. Wait for it to end.`;
  if (status === "cancelled") return "The run was cancelled. Start a new one.";
  return scoring_version === SCORING_VERSION ? undefined : "The scoring has changed since this run. Start a new one.";
}

export function writeHandlers(
  platform: Platform & { outbound: Outbound },
): HandlersOf<"createRun" | "cancelRun" | "retryRun"> {
  const { secrets, outbound, now } = platform;

  async function lockOwnRun(trx: Transaction, ownerId: string, id: string): Promise<RunRow> {
    return lockRun(trx, (await findRun(trx, ownerId, id)).id);
  }

  return {
    async createRun({ trx, caller, body, reportQuota }) {
      const { settings, apiKey } = readRunRequest(body);
      const refusal = await outbound.refusalOf(settings.api_endpoint);
      if (refusal) throw new Problem(422, "url_refused", refusal);
      await lockRunQuota(trx, caller.keyId);
      const quota = await runQuota(trx, platform, caller);
      if (quota) reportQuota(quota);
      if (quota?.remaining === 0) throw rateLimited(quota);

      const suite = await suiteFor(trx, platform, body);
      const revisionIds = await revisionsToPlay(trx, suite, settings);
      const fields = {
        id: newId("bmark"),
        owner_id: caller.ownerId,
        key_id: caller.keyId,
        suite_id: suite.id,
        label: body.label ?? "",
        settings,
        scoring_version: SCORING_VERSION,
        challenge_count: revisionIds.length,
        sealed_key: secrets.encrypt(KEY_PURPOSE, apiKey),
        created_at: now(),
      };
      const run = await insertRun(trx, fields, revisionIds);
      await dispatchItems(trx, run.id, settings.concurrency);
      if (quota) reportQuota(charged(quota));
      return presentRun(trx, platform, run);
    },

    async cancelRun({ trx, caller, params }) {
      const run = await lockOwnRun(trx, caller.ownerId, params.benchmark_id);
      return presentRun(trx, platform, run.ended_at ? run : await stopRun(trx, platform, run));
    },

    async retryRun({ trx, caller, params, body }) {
      const ended = await lockOwnRun(trx, caller.ownerId, params.benchmark_id);
      const apiKey = readLabKey(body?.api_key, "/api_key");
      const refusal = whyNotRetried(ended);
      if (refusal) throw new Problem(409, "not_retryable", refusal);
      if ((await requeueErroredItems(trx, ended.id)) === 0) {
        throw new Problem(409, "not_retryable", "No item of this run errored, so there is nothing to retry.");
      }
      const run = await reopenRun(trx, ended.id, secrets.encrypt(KEY_PURPOSE, apiKey));
      await dispatchItems(trx, run.id, run.settings.concurrency);
      return presentRun(trx, platform, run);
    },
  };
}
