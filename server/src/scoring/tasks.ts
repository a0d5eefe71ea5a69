import { addAbortListener } from "node:events";
import { z } from "zod";
import { scoreSubmissionJob } from "../attempts/iterations.ts";
import { isUnscored } from "../attempts/lifecycle.ts";
import { isOutage } from "../platform/database.ts";
import { addJob, MAX_TRIES, task, type Job, type Task } from "../platform/jobs.ts";
import { evaluate, JudgeFault, type ReportProgress, type ScoringServices } from "./evaluate.ts";
import { complete, fail, replaceScore } from "./outcomes.ts";
import { countFault, readWork, saveProgress, type Work } from "./store.ts";

export const rescoreSubmissionJob: Job<{ submissionId: string }> = {
  name: "rescore_submission",
  payload: z.object({ submissionId: z.string() }),
};

/** Seconds to wait after each platform fault. One more fault than there are waits fails the submission. */
const RETRY_SECONDS = [1, 4];

const PROGRESS_EVERY_MS = 100;

/** A shutdown goes on to end the sandboxes, so what a grading finds after that must never be stored. */
async function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  let listener: Disposable | undefined;
  const aborted = new Promise<never>((_, reject) => (listener = addAbortListener(signal, () => reject(signal.reason))));
  try {
    return await Promise.race([work, aborted]);
  } finally {
    listener?.[Symbol.dispose]();
  }
}

/** Saves the latest progress a few times a second, so a scoring that ends sooner writes none. */
async function withProgress<Result>(
  { db, log }: ScoringServices,
  work: Work,
  run: (report: ReportProgress) => Promise<Result>,
): Promise<Result> {
  // No one can ask after a benchmark item's submission.
  if (work.agent_id === null) return run(() => {});
  let unsaved: Parameters<ReportProgress> | undefined;
  let saving = Promise.resolve();
  const save = async (): Promise<void> => {
    const progress = unsaved;
    unsaved = undefined;
    if (progress) await saveProgress(db, work.id, ...progress).catch((err: unknown) => log.debug({ err }, "progress"));
  };
  const timer = setInterval(() => {
    saving = saving.then(save);
  }, PROGRESS_EVERY_MS);
  try {
    return await run((...progress) => (unsaved = progress));
  } finally {
    clearInterval(timer);
    unsaved = undefined;
    await saving;
  }
}

/**
 * Tries once to score a submission; one that has ended is left alone. After a platform fault it gives the seconds to
 * wait before the next try, until the faults are too many and the submission has failed.
 */
export async function tryScoring(
  services: ScoringServices,
  submissionId: string,
  signal: AbortSignal,
): Promise<{ retryInSeconds: number } | undefined> {
  const work = await readWork(services.db, submissionId);
  if (!work || !isUnscored(work)) return undefined;
  try {
    const scoring = await withProgress(services, work, (report) =>
      unlessAborted(signal, evaluate(services, work, report)),
    );
    await complete(services, work, scoring);
  } catch (error) {
    // Neither a shutdown nor the database's own outage is counted: the job is simply taken again.
    if (signal.aborted || isOutage(error)) throw error;
    services.log.warn({ err: error, submissionId }, "scoring met a platform fault");
    const faults = await countFault(services.db, work.id);
    const retryInSeconds = faults === undefined ? undefined : RETRY_SECONDS[faults - 1];
    if (retryInSeconds !== undefined) return { retryInSeconds };
    await fail(services, work, error instanceof JudgeFault ? error.objective : undefined);
  }
  return undefined;
}

export function scoreTask(services: ScoringServices): Task {
  return task(scoreSubmissionJob, async ({ submissionId }, { tries, signal }) => {
    if (tries > MAX_TRIES) {
      const work = await readWork(services.db, submissionId);
      return work && fail(services, work, undefined);
    }
    const retry = await tryScoring(services, submissionId, signal);
    if (!retry) return;
    const runAt = new Date(Date.now() + retry.retryInSeconds * 1000);
    await addJob(services.db, scoreSubmissionJob, { submissionId }, runAt);
  });
}

/** A fault is left to the queue's own retries. Until one succeeds, the earlier score stands. */
export function rescoreTask(services: ScoringServices): Task {
  return task(rescoreSubmissionJob, async ({ submissionId }, { signal }) => {
    const work = await readWork(services.db, submissionId);
    if (work?.status !== "complete") return;
    await replaceScore(
      services,
      work,
      await unlessAborted(
        signal,
        evaluate(services, work, () => {}),
      ),
    );
  });
}
