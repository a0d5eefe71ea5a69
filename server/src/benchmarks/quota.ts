import type { Quota } from "../../../generated/types.ts";
import type { KeyCaller } from "../platform/api.ts";
import { lockName, queryRow, type Db, type Transaction } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { quotaLeft, windowStart, type Charges } from "../platform/quotas.ts";

const RUNS_PER_DAY = 5;

/** What is left of a key's runs; `undefined` when rate limits are off, or the key can start none. */
export async function runQuota(db: Db, { settings, now }: Platform, caller: KeyCaller): Promise<Quota | undefined> {
  if (!settings.rateLimits || (caller.tier !== "enterprise" && caller.tier !== "admin")) return undefined;
  const rule = { name: "runs", limit: caller.rateLimits.runs_per_day ?? RUNS_PER_DAY, window_seconds: 86_400 };
  const time = now();
  const charges = await queryRow<Charges>(db)`
    select count(*)::int, min(created_at) as oldest from (
      select created_at from runs where key_id = ${caller.keyId} and created_at > ${windowStart(rule, time)}
      order by created_at desc limit ${rule.limit}) newest`;
  return quotaLeft(rule, charges, time);
}

/** Makes a key's new runs take turns on every node. */
export async function lockRunQuota(trx: Transaction, keyId: string): Promise<void> {
  await lockName(trx, "runs", keyId);
}
