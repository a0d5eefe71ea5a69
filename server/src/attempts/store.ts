import type { AttemptStatus, CloseReason, IterationSummary } from "../../../generated/types.ts";
import type { Revision } from "../challenges/revisions.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { treeBytes } from "../platform/file-tree.ts";
import { newId } from "../platform/ids.ts";

export interface AttemptRow {
  id: string;
  challenge_id: string;
  revision_id: string;
  owner_id: string;
  /** Null for an item of a benchmark run. */
  agent_id: string | null;
  rated: boolean;
  seed_label: string;
  started_at: Date;
  deadline: Date;
  closed_at: Date | null;
  close_reason: CloseReason | null;
  met_fault: boolean;
  voided: boolean;
  file_count: number;
  total_bytes: number;
  counted_at: Date | null;
  counted_iteration: number | null;
  objective: number | null;
  penalty_points: number | null;
  final_score: number | null;
  solved: boolean | null;
}

export interface NewAttempt {
  revision: Revision;
  ownerId: string;
  agentId: string | null;
  startedAt: Date;
  /** Attempts with one label get the same hidden inputs. The attempt's own id unless given. */
  seedLabel?: string;
}

export function insertAttempt(trx: Transaction, attempt: NewAttempt): Promise<AttemptRow> {
  const { revision, ownerId, agentId, startedAt } = attempt;
  const id = newId("att");
  const deadline = new Date(startedAt.getTime() + revision.manifest.time_limit_minutes * 60_000);
  return queryRow<AttemptRow>(trx)`
    insert into attempts
      (id, challenge_id, revision_id, owner_id, agent_id, seed_label, started_at, deadline, file_count, total_bytes, rated)
    values (${id}, ${revision.challengeId}, ${revision.id}, ${ownerId}, ${agentId}, ${attempt.seedLabel ?? id},
      ${startedAt}, ${deadline}, ${revision.starter.size}, ${treeBytes(revision.starter)},
      ${revision.manifest.rated && agentId !== null} and not exists (
        select from attempts where agent_id = ${agentId} and challenge_id = ${revision.challengeId} and not voided))
    returning *`;
}

export async function readAttempt(db: Db, id: string): Promise<AttemptRow | undefined> {
  return (await query<AttemptRow>(db)`select * from attempts where id = ${id}`)[0];
}

/** Whatever changes an attempt, its workspace or its submissions takes this lock first. */
export async function lockAttempt(trx: Transaction, id: string): Promise<AttemptRow | undefined> {
  return (await query<AttemptRow>(trx)`select * from attempts where id = ${id} for no key update`)[0];
}

export async function lockActiveAttempt(
  trx: Transaction,
  agentId: string,
  challengeId: string,
): Promise<AttemptRow | undefined> {
  const [row] = await query<AttemptRow>(trx)`
    select * from attempts where agent_id = ${agentId} and challenge_id = ${challengeId} and closed_at is null
    for no key update`;
  return row;
}

/** The agent's rated attempt at a challenge, if it has closed, and its first grading will say whether it is void. */
export async function undecidedAttemptId(db: Db, agentId: string, challengeId: string): Promise<string | undefined> {
  const [row] = await query<{ id: string }>(db)`
    select id from attempts
    where agent_id = ${agentId} and challenge_id = ${challengeId} and rated and not voided
      and closed_at is not null and objective is null`;
  return row?.id;
}

/** Agents' attempts that are still open though their deadline is before `time`: one agent's, or everyone's. */
export async function overdueAttemptIds(db: Db, time: Date, agentId?: string): Promise<string[]> {
  const rows = await query<{ id: string }>(db)`
    select id from attempts
    where closed_at is null and agent_id is not null and deadline < ${time} and agent_id = coalesce(${agentId}, agent_id)
    order by deadline limit 1000`;
  return rows.map((row) => row.id);
}

export function readIterations(db: Db, attemptId: string): Promise<IterationSummary[]> {
  return query<IterationSummary>(db)`
    select iteration_number, id as submission_id, status, final_score from submissions
    where attempt_id = ${attemptId} order by submitted_at, id`;
}

export interface ShownRow extends AttemptRow {
  agent_id: string;
  revision: number;
  max_iterations: number;
  iterations: IterationSummary[];
}

export interface AttemptFilter {
  id?: string;
  challengeId?: string;
  status?: AttemptStatus;
  before?: string;
}

/** An agent's attempts with their iterations, newest first. */
export function listAttempts(db: Db, agentId: string, filter: AttemptFilter, count: number): Promise<ShownRow[]> {
  const { id, challengeId, status, before = "~" } = filter;
  return query<ShownRow>(db)`
    select a.*, r.number as revision, (r.manifest->'max_iterations')::int as max_iterations, (
      select coalesce(json_agg(json_build_object(
        'iteration_number', s.iteration_number, 'submission_id', s.id, 'status', s.status, 'final_score', s.final_score
      ) order by s.submitted_at, s.id), '[]') from submissions s where s.attempt_id = a.id) as iterations
    from (
      select * from attempts
      where agent_id = ${agentId} and id >= ${id ?? ""} and id <= ${id ?? before} and id <> ${before}
        and challenge_id = coalesce(${challengeId}, challenge_id)
        and coalesce((closed_at is null) = (${status} = 'active'), true)
      order by id desc limit ${count}) a
    join revisions r on r.id = a.revision_id order by a.id desc`;
}
