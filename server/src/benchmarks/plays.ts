import type { ItemEnding } from "../../../generated/types.ts";
import type { AttemptServices } from "../attempts/lifecycle.ts";
import { insertAttempt } from "../attempts/store.ts";
import type { Revision } from "../challenges/revisions.ts";
import { SCORING_VERSION } from "../judging/score.ts";
import { reusePlans } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { outcomeOf } from "../ratings/fit.ts";
import * as items from "./item-store.ts";
import { KEY_PURPOSE } from "./run-request.ts";
import { lockRun, markRunning, readRun, type RunRow } from "./run-store.ts";
import { advanceRun, stopRun } from "./schedule.ts";
import { Recorder } from "./transcript.ts";

/** One worker's go at an item. It is an attempt, and holds the item until another play is begun or the run ends. */
export interface Play {
  run: RunRow;
  item: items.ItemRow;
  revision: Revision;
  attemptId: string;
  apiKey: string;
  recorder: Recorder;
}

export interface PlayEnd {
  ending: ItemEnding;
  /** Given if, and only if, the ending isn't the model's doing. */
  error?: string;
  /** No other item of the run could do better. */
  endsRun?: boolean;
}

/** Begins a play of the ticket's item, from the start, in place of any earlier one. `undefined` if the ticket is stale. */
export function claimItem(services: AttemptServices, ticket: items.Ticket): Promise<Play | undefined> {
  const { db, secrets, readRevision, now } = services;
  return db.transaction(async (trx) => {
    const [, run] = await Promise.all([reusePlans(trx), readRun(trx, ticket.run_id)]);
    if (run?.status === "queued") await markRunning(trx, run.id);
    const item = await items.lockUnfinishedItem(trx, ticket);
    if (!run?.sealed_key || !item) return undefined;

    const startedAt = now();
    if (item.attempt_id !== null) await items.closePlays(trx, [item.attempt_id], startedAt);
    const revision = await readRevision(trx, item.revision_id);
    const seedLabel = `benchmark ${item.challenge_id} ${item.repeat}`;
    const { id } = await insertAttempt(trx, { revision, ownerId: run.owner_id, agentId: null, startedAt, seedLabel });
    await items.beginPlay(trx, item, id, startedAt);
    const apiKey = secrets.decrypt(KEY_PURPOSE, run.sealed_key);
    return { run, item, revision, attemptId: id, apiKey, recorder: new Recorder(db, id, now) };
  });
}

/** A run's items must all be scored alike, and an upgrade may come between two of them. */
export function outdatedEnd({ run }: Play): PlayEnd | undefined {
  if (run.scoring_version === SCORING_VERSION) return undefined;
  const error = `An upgrade changed the scoring from version ${run.scoring_version} to ${SCORING_VERSION}. Start a new run.`;
  return { ending: "platform_failed", error, endsRun: true };
}

/** The last graded iteration counts. With none, the model's own failure is a zero, and any other leaves no outcome. */
function resultOf(item: items.ItemRow, standing: items.Standing, { ending, error }: PlayEnd): items.ItemResult {
  const { objective, score, score_id, iterations } = standing;
  const ended = { ending, error: error ?? null, iterations, score_id };
  if (objective === null) {
    const zero = error === undefined ? 0 : null;
    return { ...ended, outcome: zero, final_score: zero, adversarial_passed: zero, solved: false };
  }
  return {
    ...ended,
    outcome: outcomeOf(objective, item.starter_objective, standing.penalty_points ?? 0),
    final_score: score?.final_score ?? null,
    adversarial_passed: score?.breakdown.adversarial_tests.weighted_passed ?? null,
    solved: objective === 100,
  };
}

/** The item's result, the rest of its transcript and the run's next step commit together. */
export async function finishItem(platform: Platform, { item, attemptId, recorder }: Play, end: PlayEnd): Promise<void> {
  const result = resultOf(item, await items.readStanding(platform.db, attemptId), end);
  await platform.db.transaction(async (trx) => {
    const now = platform.now();
    // If the play has lost its item, saving the transcript fails, and the rest is rolled back with it.
    const [, run] = await Promise.all([
      reusePlans(trx),
      lockRun(trx, item.run_id),
      recorder.save(trx),
      items.saveResult(trx, attemptId, result, now),
      items.closePlays(trx, [attemptId], now),
    ]);
    if (end.endsRun) await stopRun(trx, platform, run, end.error);
    else await advanceRun(trx, platform, run, result.outcome === null ? result.error : null);
  });
}
