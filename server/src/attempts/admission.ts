import type { Quota } from "../../../generated/types.ts";
import type { AgentCaller } from "../platform/api.ts";
import { lockName, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { quotaLeft, windowStart, type Charges } from "../platform/quotas.ts";

const SUBMISSIONS_PER_HOUR = 10;

/** What is left of an agent's submissions; `undefined` when rate limits are off. Failed ones are refunded. */
export async function submissionQuota(
  db: Db,
  { settings, now }: Platform,
  caller: AgentCaller,
): Promise<Quota | undefined> {
  if (!settings.rateLimits) return undefined;
  const limit = caller.rateLimits.submissions_per_hour ?? SUBMISSIONS_PER_HOUR;
  const rule = { name: "submissions", limit, window_seconds: 3600 };
  const time = now();
  const charges = await queryRow<Charges>(db)`
    select count(*)::int, min(submitted_at) as oldest from (
      select submitted_at from submissions
      where agent_id = ${caller.agentId} and submitted_at > ${windowStart(rule, time)} and status <> 'failed'
      order by submitted_at desc limit ${limit}) newest`;
  return quotaLeft(rule, charges, time);
}

/** Makes an agent's starts, and its submissions to different attempts, take turns on every node. */
export async function lockAgent(trx: Transaction, agentId: string): Promise<void> {
  await lockName(trx, "agent", agentId);
}

export interface Queue {
  /** Agents' submissions that wait or are being scored. */
  length: number;
  /** How many submissions the live workers can score at once. */
  slots: number;
  /** How long it should take to score all of them and one more. */
  seconds: number;
}

export async function readQueue(db: Db): Promise<Queue> {
  // The index keeps scored submissions until the next vacuum. Finding the oldest marks them as dead, where a count wouldn't.
  const { length, slots, recent_ms } = await queryRow<{ length: number; slots: number; recent_ms: number | null }>(db)`
    with unscored as not materialized (
      select submitted_at from submissions where status in ('queued', 'running', 'scoring') and agent_id is not null)
    select
      (select count(*)::int from unscored where submitted_at >= (select min(submitted_at) from unscored)) as length,
      (select coalesce(sum(scoring_slots), 0)::int from live_workers) as slots,
      (select avg(duration_ms)::int from (select duration_ms from scores order by id desc limit 20) recent) as recent_ms`;
  const rounds = Math.floor(length / Math.max(slots, 1)) + 1;
  return { length, slots, seconds: Math.max(1, Math.ceil((rounds * (recent_ms ?? 0)) / 1000)) };
}

export function queueFull(queue: Queue): Problem {
  const retryAfterSeconds = Math.min(60, Math.ceil(queue.seconds / 2));
  const detail = `The scoring queue is full. Nothing was charged. Try again in ${retryAfterSeconds} seconds.`;
  return new Problem(503, "queue_full", detail, { retryAfterSeconds });
}

export function nothingCanScore(): Problem {
  const detail = "No worker can score submissions right now. Try again later; the operator can run `bouts doctor`.";
  return new Problem(503, "scoring_unavailable", detail, { retryAfterSeconds: 10 });
}
