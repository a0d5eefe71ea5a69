import { z } from "zod";
import type { Transaction } from "../platform/database.ts";
import { addJobs, type Job } from "../platform/jobs.ts";
import type { Platform } from "../platform/platform.ts";
import { emitEvent } from "../webhooks/events.ts";
import {
  closePlays,
  hasUnfinishedItems,
  issueTickets,
  readPlayedChallenges,
  stopItems,
  type Ticket,
} from "./item-store.ts";
import { markEnded, saveErrorsInARow, type RunEnd, type RunRow } from "./run-store.ts";
import { figuresOf, outcomesOf } from "./statistics.ts";

// A run starts with as many jobs as its concurrency, and an item's end adds the next one in the same transaction.
// So the limit holds over any number of workers, and a long run never fills the queue ahead of a later one.
// Every function here needs the run's lock.

export const playItemJob: Job<Ticket> = {
  name: "play_item",
  payload: z.object({ run_id: z.string(), item_number: z.int(), ticket: z.string() }),
};

/** Signals that a run has ended. Its id is the subject. */
export const RUN_ENDED = "run";

/** When a whole round of items has errored, and then this many more with no complete one between, the rest would too. */
const ERRORS_AFTER_A_ROUND = 4;

/** Says how many items got a job. */
export async function dispatchItems(trx: Transaction, runId: string, count: number): Promise<number> {
  const tickets = await issueTickets(trx, runId, count);
  await addJobs(trx, playItemJob, tickets);
  return tickets.length;
}

async function sumUp(trx: Transaction, run: RunRow): Promise<Pick<RunEnd, "figures" | "outcomes">> {
  const challenges = await readPlayedChallenges(trx, run);
  return { figures: figuresOf(challenges), outcomes: outcomesOf(challenges) };
}

/** Ends a run early: with a failure, or else as cancelled. */
export async function stopRun(trx: Transaction, platform: Platform, run: RunRow, failure?: string): Promise<RunRow> {
  const now = platform.now();
  const error = failure && `The run failed before this item ended. ${failure}`;
  await closePlays(trx, await stopItems(trx, run.id, error, now), now);
  await platform.signals.send(trx, RUN_ENDED, run.id);
  if (failure)
    await emitEvent(trx, platform, { event: "benchmark.failed", benchmark_id: run.id }, { ownerId: run.owner_id });
  return markEnded(trx, run, { status: failure ? "failed" : "cancelled", failure, ...(await sumUp(trx, run)) }, now);
}

/** Moves a run on after one of its items has ended. `error` is given if that item has no outcome. */
export async function advanceRun(
  trx: Transaction,
  platform: Platform,
  run: RunRow,
  error: string | null,
): Promise<void> {
  const errors = error === null ? 0 : run.errors_in_a_row + 1;
  if (errors !== run.errors_in_a_row) await saveErrorsInARow(trx, run.id, errors);
  if (errors >= run.settings.concurrency + ERRORS_AFTER_A_ROUND && (await hasUnfinishedItems(trx, run.id))) {
    await stopRun(trx, platform, run, `${errors} items in a row errored. ${error}`);
    return;
  }
  if ((await dispatchItems(trx, run.id, 1)) > 0 || (await hasUnfinishedItems(trx, run.id))) return;

  const summary = await sumUp(trx, run);
  const { coverage, bouts_score } = summary.figures.scores;
  if (coverage === 0) {
    await stopRun(trx, platform, run, `Every item errored. ${error}`);
    return;
  }
  await markEnded(trx, run, { status: "complete", ...summary }, platform.now());
  await platform.signals.send(trx, RUN_ENDED, run.id);
  const event = { event: "benchmark.complete", benchmark_id: run.id, bouts_score } as const;
  await emitEvent(trx, platform, event, { ownerId: run.owner_id });
}
