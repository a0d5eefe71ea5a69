import type { Deliverables, JudgeNote, Score, SubmissionStatus } from "../../../generated/types.ts";
import type { EarlierIteration } from "../judging/types.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";

/** A submission with all that scoring it needs, but for its files. */
export interface Work {
  id: string;
  attempt_id: string;
  agent_id: string | null;
  revision_id: string;
  seed_label: string;
  iteration_number: number;
  status: SubmissionStatus;
  deliverables: Deliverables;
  telemetry_json: string | null;
  earlier: EarlierIteration[];
}

export interface Scoring {
  objective: number;
  passedTests: string[];
  score: Score;
  judgeNotes: JudgeNote[];
  penaltyPoints: number;
  workspaceDigest: string;
  durationMs: number;
}

export async function readWork(db: Db, submissionId: string): Promise<Work | undefined> {
  const [work] = await query<Work>(db)`
    select s.id, s.attempt_id, s.agent_id, a.revision_id, a.seed_label, s.iteration_number, s.status, s.deliverables,
      s.telemetry::text as telemetry_json, (
        select coalesce(json_agg(json_build_object(
          'objective', c.objective, 'passedTests', c.passed_tests, 'workspaceDigest', c.workspace_digest
        ) order by e.iteration_number), '[]')
        from submissions e join scores c on c.id = e.score_id
        where e.attempt_id = s.attempt_id and e.iteration_number < s.iteration_number) as earlier
    from submissions s join attempts a on a.id = s.attempt_id where s.id = ${submissionId}`;
  return work;
}

export async function saveProgress(db: Db, id: string, stage: string, percentage: number): Promise<void> {
  await query(db)`
    update submissions
    set status = ${stage === "preparing" ? "running" : "scoring"}, stage = ${stage}, percentage = ${percentage}
    where id = ${id} and status in ('queued', 'running', 'scoring')`;
}

/** Puts a submission back in the queue, and says how many faults it has met. */
export async function countFault(db: Db, id: string): Promise<number | undefined> {
  const [row] = await query<{ faults: number }>(db)`
    update submissions set faults = faults + 1, status = 'queued', stage = 'queued', percentage = 0
    where id = ${id} and status in ('queued', 'running', 'scoring') returning faults`;
  return row?.faults;
}

export async function markFailed(trx: Transaction, id: string): Promise<void> {
  await query(trx)`update submissions set status = 'failed', stage = 'failed', percentage = 100 where id = ${id}`;
}

/** Adds a score, and makes it the submission's current one. */
export async function saveScore(trx: Transaction, id: string, scoring: Scoring): Promise<void> {
  await query(trx)`
    with score as (
      insert into scores
        (submission_id, score, judge_notes, objective, penalty_points, passed_tests, workspace_digest, duration_ms)
      values (${id}, ${JSON.stringify(scoring.score)}, ${JSON.stringify(scoring.judgeNotes)}, ${scoring.objective},
        ${scoring.penaltyPoints}, ${scoring.passedTests}, ${scoring.workspaceDigest}, ${scoring.durationMs})
      returning id)
    update submissions
    set status = 'complete', stage = 'complete', percentage = 100, score_id = (select id from score),
        final_score = ${scoring.score.final_score}
    where id = ${id}`;
}

/** Makes an iteration the one that counts for the rating, unless a later one does. */
export async function countForRating(
  trx: Transaction,
  work: Work,
  outcome: { objective: number; penaltyPoints: number },
  now: Date,
): Promise<void> {
  await query(trx)`
    update attempts
    set objective = ${outcome.objective}, penalty_points = ${outcome.penaltyPoints},
        counted_iteration = ${work.iteration_number},
        counted_at = case when ${work.status === "complete"} then counted_at else ${now} end
    where id = ${work.attempt_id} and (${work.status !== "complete"} or counted_iteration = ${work.iteration_number})`;
}

/** Gives an attempt the score of its last complete iteration. */
export async function countFinalScore(trx: Transaction, attemptId: string, score: Score): Promise<void> {
  await query(
    trx,
  )`update attempts set final_score = ${score.final_score}, solved = ${score.solved} where id = ${attemptId}`;
}

export interface StatusRow {
  id: string;
  attempt_id: string;
  iteration_number: number;
  status: SubmissionStatus;
  stage: string;
  percentage: number;
  submitted_at: Date;
  /** Both are null until it is complete. */
  score: Score | null;
  trajectory: number[] | null;
}

export async function readStatus(db: Db, id: string, agentId: string): Promise<StatusRow | undefined> {
  // With a plain `=`, Postgres may search by the agent, through all of its submissions.
  const [row] = await query<StatusRow>(db)`
    select s.id, s.attempt_id, s.iteration_number, s.status, s.stage, s.percentage, s.submitted_at, c.score, (
      select json_agg(e.final_score order by e.iteration_number) from submissions e
      where e.attempt_id = s.attempt_id and e.status = 'complete' and e.iteration_number <= s.iteration_number
    ) as trajectory
    from submissions s left join scores c on c.id = s.score_id
    where s.id = ${id} and s.agent_id is not distinct from ${agentId}`;
  return row;
}

export function readScores(db: Db, submissionId: string): Promise<{ score: Score; judge_notes: JudgeNote[] }[]> {
  return query<{ score: Score; judge_notes: JudgeNote[] }>(db)`
    select score, judge_notes from scores where submission_id = ${submissionId} order by id`;
}

export async function completeSubmissionIds(db: Db, challengeId: string): Promise<string[]> {
  const { ids } = await queryRow<{ ids: string[] }>(db)`
    select coalesce(json_agg(s.id order by s.id), '[]') as ids from attempts a join submissions s on s.attempt_id = a.id
    where a.challenge_id = ${challengeId} and a.agent_id is not null and s.status = 'complete'`;
  return ids;
}
