import type { CloseReason, IterationSummary } from "../../../generated/types.ts";
import { OUTCOME } from "../challenges/catalogue.ts";
import type { RevisionReader } from "../challenges/revisions.ts";
import { query, queryRow, type Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { lockAttempt, overdueAttemptIds, readIterations, type AttemptRow } from "./store.ts";

export interface AttemptServices extends Platform {
  readRevision: RevisionReader;
}

export function isUnscored({ status }: Pick<IterationSummary, "status">): boolean {
  return status !== "complete" && status !== "failed";
}

/** Failed iterations are refunded: they use up neither an iteration nor its number. */
export function allowance(iterations: IterationSummary[], maxIterations: number): { left: number; nextNumber: number } {
  const charged = iterations.filter(({ status }) => status !== "failed");
  return {
    left: maxIterations - charged.length,
    nextNumber: Math.max(0, ...charged.map((iteration) => iteration.iteration_number)) + 1,
  };
}

/** The time of a benchmark item is kept by its run, which leaves out the time that isn't the model's. */
export function isOverdue(attempt: AttemptRow, time: Date): boolean {
  return attempt.closed_at === null && attempt.agent_id !== null && attempt.deadline < time;
}

/** Whether it takes work that was received at `time`, even if its deadline has closed it while that work waited. */
export function isOpen(attempt: AttemptRow, time: Date): boolean {
  if (attempt.close_reason === "deadline") return time <= attempt.deadline && !attempt.voided;
  return attempt.closed_at === null && !isOverdue(attempt, time);
}

const WHY_CLOSED: Record<CloseReason, string> = {
  finished: "it was finished",
  deadline: "its deadline has passed",
  iterations_used: "its last iteration has been scored",
};

export function requireOpen(attempt: AttemptRow, time: Date): void {
  if (isOpen(attempt, time)) return;
  const why = WHY_CLOSED[attempt.close_reason ?? "deadline"];
  throw new Problem(409, "attempt_closed", `The attempt ${attempt.id} is closed: ${why}. Start a new attempt.`);
}

export async function noteFault(trx: Transaction, attemptId: string): Promise<void> {
  await query(trx)`update attempts set met_fault = true where id = ${attemptId}`;
}

/**
 * Decides a closed attempt that has nothing graded and nothing left to grade. It is void if the platform failed it
 * or was out at any time while it ran. Otherwise it counts as zero. The caller holds the attempt's lock.
 */
export async function settle(trx: Transaction, { signals }: Platform, attempt: AttemptRow): Promise<void> {
  if (attempt.closed_at === null || attempt.objective !== null || attempt.voided) return;
  if ((await readIterations(trx, attempt.id)).some(isUnscored)) return;
  const voided = await query(trx)`
    update attempts a set voided = true
    where id = ${attempt.id}
      and (met_fault or exists (select from all_outages where ended_at > a.started_at and began_at < a.closed_at))
    returning id`;
  if (voided.length > 0) return;
  await query(trx)`
    update attempts set objective = 0, penalty_points = 0, final_score = 0, solved = false, counted_at = closed_at
    where id = ${attempt.id}`;
  await signals.send(trx, OUTCOME);
}

/** Takes back the zero of an attempt that closed while its first iteration, received in time, waited for the lock. */
export async function withdrawForfeit(trx: Transaction, attempt: AttemptRow): Promise<void> {
  if (attempt.counted_at === null || attempt.counted_iteration !== null) return;
  await query(trx)`
    update attempts set objective = null, penalty_points = null, final_score = null, solved = null, counted_at = null
    where id = ${attempt.id}`;
}

/** Closes a locked attempt, if it is open. One that is overdue closes as of its deadline, whatever the reason. */
export async function closeAttempt(
  trx: Transaction,
  platform: Platform,
  attempt: AttemptRow,
  reason: CloseReason,
): Promise<void> {
  if (attempt.closed_at !== null) return;
  const now = platform.now();
  const overdue = isOverdue(attempt, now);
  const closed = await queryRow<AttemptRow>(trx)`
    update attempts set closed_at = ${overdue ? attempt.deadline : now}, close_reason = ${overdue ? "deadline" : reason}
    where id = ${attempt.id} returning *`;
  await settle(trx, platform, closed);
}

/** Closes the attempts that are overdue: one agent's, or everyone's. */
export async function expireAttempts(platform: Platform, agentId?: string): Promise<void> {
  for (const id of await overdueAttemptIds(platform.db, platform.now(), agentId)) {
    await platform.db.transaction(async (trx) => {
      const attempt = await lockAttempt(trx, id);
      if (attempt) await closeAttempt(trx, platform, attempt, "deadline");
    });
  }
}
