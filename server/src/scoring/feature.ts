import { isUnscored } from "../attempts/lifecycle.ts";
import { OUTCOME } from "../challenges/catalogue.ts";
import { findChallenge } from "../challenges/store.ts";
import type { Handlers } from "../platform/api.ts";
import type { Transaction } from "../platform/database.ts";
import { notFound, Problem } from "../platform/errors.ts";
import { addJobs } from "../platform/jobs.ts";
import type { Feature } from "../platform/platform.ts";
import type { ScoringServices } from "./evaluate.ts";
import { completeSubmissionIds, readScores, readStatus, readWork, type StatusRow } from "./store.ts";
import { rescoreSubmissionJob, rescoreTask, scoreTask } from "./tasks.ts";

const FAILURE =
  "Bouts failed to score this submission, through no fault of the code. The iteration and its quota were refunded: " +
  "submit it again.";

/** Live submissions have priority 0, and lower runs first. */
const RESCORE_PRIORITY = 10;

async function queueRescoring(trx: Transaction, ids: string[]): Promise<{ submission_count: number }> {
  await addJobs(
    trx,
    rescoreSubmissionJob,
    ids.map((submissionId) => ({ submissionId })),
    RESCORE_PRIORITY,
  );
  return { submission_count: ids.length };
}

export function scoringFeature(
  services: ScoringServices & { scoringSlots: number },
): Feature<"getSubmission" | "getResults" | "listScores" | "rescoreSubmission" | "rescoreChallenge"> {
  async function awaitStatus(request: Parameters<Handlers["getSubmission"]>[0]): Promise<StatusRow> {
    const { db, caller, params } = request;
    const row = await services.signals.wait({
      topic: OUTCOME,
      subject: params.submission_id,
      seconds: params.wait,
      signal: request.watch(),
      read: () => readStatus(db, params.submission_id, caller.agentId),
      isOver: (state) => !state || !isUnscored(state),
    });
    if (!row) throw notFound("submission", params.submission_id);
    return row;
  }

  return {
    lanes: [{ slots: services.scoringSlots, tasks: [scoreTask(services), rescoreTask(services)] }],
    handlers: {
      async getSubmission(request) {
        const { id, attempt_id, iteration_number, status, stage, percentage, submitted_at } =
          await awaitStatus(request);
        return {
          submission_id: id,
          attempt_id,
          iteration_number,
          status,
          progress: { stage, percentage },
          submitted_at: submitted_at.toISOString(),
          failure: status === "failed" ? FAILURE : undefined,
        };
      },

      async getResults(request) {
        const { id, attempt_id, iteration_number, status, score, trajectory } = await awaitStatus(request);
        if (status === "failed") throw new Problem(409, "submission_failed", FAILURE);
        if (!score || !trajectory) {
          const detail = `The submission is ${status}, so it has no results yet. Ask again with ?wait=30 to wait for them.`;
          throw new Problem(409, "results_not_ready", detail);
        }
        return { submission_id: id, attempt_id, iteration_number, iteration_trajectory: trajectory, ...score };
      },

      async listScores({ db, params: { submission_id } }) {
        const rows = await readScores(db, submission_id);
        if (rows.length === 0 && !(await readWork(db, submission_id))) throw notFound("submission", submission_id);
        return { scores: rows.map(({ score, judge_notes }) => ({ ...score, judge_notes })) };
      },

      async rescoreSubmission({ trx, params: { submission_id } }) {
        const work = await readWork(trx, submission_id);
        if (!work) throw notFound("submission", submission_id);
        if (work.agent_id === null) {
          throw new Problem(409, "not_rescorable", "A benchmark run keeps its scores. Start a new run instead.");
        }
        if (work.status !== "complete") {
          throw new Problem(
            409,
            "not_rescorable",
            `The submission is ${work.status}. Only a complete one can be rescored.`,
          );
        }
        return queueRescoring(trx, [work.id]);
      },

      async rescoreChallenge({ trx, params }) {
        const challenge = await findChallenge(trx, params.challenge_id, true);
        return queueRescoring(trx, await completeSubmissionIds(trx, challenge.id));
      },
    },
  };
}
