import type { IterationSummary } from "../../../generated/types.ts";
import { scoreSubmissionJob } from "../attempts/iterations.ts";
import { allowance, closeAttempt, isUnscored, noteFault, settle } from "../attempts/lifecycle.ts";
import { lockAttempt, readIterations, type AttemptRow } from "../attempts/store.ts";
import { OUTCOME } from "../challenges/catalogue.ts";
import { reusePlans, type Transaction } from "../platform/database.ts";
import { addJob } from "../platform/jobs.ts";
import { emitEvent } from "../webhooks/events.ts";
import type { ScoringServices } from "./evaluate.ts";
import { countFinalScore, countForRating, markFailed, saveScore, type Scoring, type Work } from "./store.ts";

// Each ending is one transaction under the attempt's lock: the score, the attempt, the rating, the next job and the
// event commit together or not at all. If two workers score one submission, the second finds it ended and stops.

type Ending = (trx: Transaction, attempt: AttemptRow, iterations: IterationSummary[]) => Promise<void>;

function underLock({ db }: ScoringServices, work: Work, ending: Ending): Promise<void> {
  return db.transaction(async (trx) => {
    const [, attempt, iterations] = await Promise.all([
      reusePlans(trx),
      lockAttempt(trx, work.attempt_id),
      readIterations(trx, work.attempt_id),
    ]);
    if (attempt) await ending(trx, attempt, iterations);
  });
}

function end(services: ScoringServices, work: Work, ending: Ending): Promise<void> {
  return underLock(services, work, async (trx, attempt, iterations) => {
    const unscored = iterations.filter(isUnscored).toSorted((a, b) => a.iteration_number - b.iteration_number);
    if (!unscored.some(({ submission_id }) => submission_id === work.id)) return;
    const next = unscored.find(({ submission_id }) => submission_id !== work.id);
    await Promise.all([
      ending(trx, attempt, iterations),
      next && addJob(trx, scoreSubmissionJob, { submissionId: next.submission_id }),
      // A benchmark item's outcome shows nowhere but in its run.
      attempt.agent_id !== null && services.signals.send(trx, OUTCOME, work.id),
    ]);
  });
}

export function complete(services: ScoringServices, work: Work, scoring: Scoring): Promise<void> {
  return end(services, work, async (trx, attempt, iterations) => {
    await Promise.all([
      saveScore(trx, work.id, scoring),
      countForRating(trx, work, scoring, services.now()),
      countFinalScore(trx, attempt.id, scoring.score),
    ]);

    const { manifest } = await services.readRevision(trx, attempt.revision_id);
    const wasLast =
      allowance(iterations, manifest.max_iterations).left <= 0 && iterations.filter(isUnscored).length === 1;
    if (wasLast) await closeAttempt(trx, services, attempt, "iterations_used");

    if (attempt.agent_id === null) return;
    const event = { submission_id: work.id, attempt_id: attempt.id, final_score: scoring.score.final_score };
    await emitEvent(trx, services, { event: "submission.complete", ...event }, { agentId: attempt.agent_id });
  });
}

/** Ends a submission that the platform couldn't score. Where the hidden tests did run, `objective` still counts. */
export function fail(services: ScoringServices, work: Work, objective: number | undefined): Promise<void> {
  return end(services, work, async (trx, attempt) => {
    const now = services.now();
    await markFailed(trx, work.id);
    await noteFault(trx, attempt.id);
    if (objective === undefined) {
      await settle(trx, services, attempt);
    } else {
      await countForRating(trx, work, { objective, penaltyPoints: 0 }, now);
    }

    if (attempt.agent_id === null) return;
    const event = { submission_id: work.id, attempt_id: attempt.id };
    await emitEvent(trx, services, { event: "submission.failed", ...event }, { agentId: attempt.agent_id });
  });
}

/** Adds a new score to a complete submission. The attempt follows if this is the iteration that counts. */
export function replaceScore(services: ScoringServices, work: Work, scoring: Scoring): Promise<void> {
  return underLock(services, work, async (trx, attempt, iterations) => {
    await saveScore(trx, work.id, scoring);
    const later = iterations.filter((iteration) => iteration.iteration_number > work.iteration_number);
    if (!later.some(({ status }) => status === "complete")) {
      await countForRating(trx, work, scoring, services.now());
      await countFinalScore(trx, attempt.id, scoring.score);
    }
    await services.signals.send(trx, OUTCOME, work.id);
  });
}
