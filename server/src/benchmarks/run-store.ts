import type { RunProgress, RunSettings, RunStatus, TokenUsage } from "../../../generated/types.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { notFound } from "../platform/errors.ts";
import type { ChallengeOutcome, RunFigures } from "./statistics.ts";

export interface RunRow {
  id: string;
  owner_id: string;
  key_id: string;
  suite_id: string;
  label: string;
  settings: RunSettings;
  scoring_version: string;
  challenge_count: number;
  status: RunStatus;
  sealed_key: Buffer | null;
  errors_in_a_row: number;
  failure: string | null;
  created_at: Date;
  ended_at: Date | null;
  /** These two are null unless it has ended. */
  tally: Tally | null;
  figures: RunFigures | null;
}

export type NewRun = Omit<RunRow, "status" | "errors_in_a_row" | "failure" | "ended_at" | "tally" | "figures">;

/** Every challenge is played once before any is played again. */
export function insertRun(trx: Transaction, run: NewRun, revisionIds: string[]): Promise<RunRow> {
  return queryRow<RunRow>(trx)`
    with items as (
      insert into run_items (run_id, suite_id, item_number, revision_id, repeat)
      select ${run.id}, ${run.suite_id}, row_number() over (order by repeat, place), revision_id, repeat
      from generate_series(1, ${run.settings.repeats}::int) as repeat,
        unnest(${revisionIds}::text[]) with ordinality as list (revision_id, place))
    insert into runs (id, owner_id, key_id, suite_id, label, settings, scoring_version, challenge_count, sealed_key, created_at)
    values (${run.id}, ${run.owner_id}, ${run.key_id}, ${run.suite_id}, ${run.label}, ${JSON.stringify(run.settings)},
      ${run.scoring_version}, ${run.challenge_count}, ${run.sealed_key}, ${run.created_at})
    returning *`;
}

export async function readRun(db: Db, id: string): Promise<RunRow | undefined> {
  return (await query<RunRow>(db)`select * from runs where id = ${id}`)[0];
}

export async function findRun(db: Db, ownerId: string, id: string): Promise<RunRow> {
  const run = await readRun(db, id);
  if (run?.owner_id !== ownerId) throw notFound("run", id);
  return run;
}

/** Whatever ends an item or changes a run takes this lock first, then the item's, and then its attempt's. */
export function lockRun(trx: Transaction, id: string): Promise<RunRow> {
  return queryRow<RunRow>(trx)`select * from runs where id = ${id} for no key update`;
}

export function listRuns(db: Db, ownerId: string, before: string | undefined, count: number): Promise<RunRow[]> {
  return query<RunRow>(db)`
    select * from runs where owner_id = ${ownerId} and id < ${before ?? "~"} order by id desc limit ${count}`;
}

export async function markRunning(trx: Transaction, id: string): Promise<void> {
  await query(trx)`update runs set status = 'running' where id = ${id} and status = 'queued'`;
}

export async function saveErrorsInARow(trx: Transaction, id: string, count: number): Promise<void> {
  await query(trx)`update runs set errors_in_a_row = ${count} where id = ${id}`;
}

export interface RunEnd {
  status: RunStatus;
  failure?: string;
  figures: RunFigures;
  outcomes: ChallengeOutcome[];
}

/** Every item must have ended. */
export async function markEnded(trx: Transaction, run: RunRow, end: RunEnd, now: Date): Promise<RunRow> {
  const tally = await tallyRun(trx, run);
  return queryRow<RunRow>(trx)`
    with kept as (insert into run_outcomes (run_id, outcomes) values (${run.id}, ${JSON.stringify(end.outcomes)}))
    update runs set status = ${end.status}, failure = ${end.failure}, ended_at = ${now}, sealed_key = null,
      tally = ${JSON.stringify(tally)}, figures = ${JSON.stringify(end.figures)}
    where id = ${run.id} returning *`;
}

export function reopenRun(trx: Transaction, id: string, sealedKey: Buffer): Promise<RunRow> {
  return queryRow<RunRow>(trx)`
    with outdated as (delete from run_outcomes where run_id = ${id})
    update runs set status = 'queued', failure = null, ended_at = null, errors_in_a_row = 0, sealed_key = ${sealedKey},
      tally = null, figures = null
    where id = ${id} returning *`;
}

/** `undefined` unless the run has ended. */
export async function readOutcomes(db: Db, id: string): Promise<ChallengeOutcome[] | undefined> {
  const [row] = await query<Pick<RunEnd, "outcomes">>(db)`select outcomes from run_outcomes where run_id = ${id}`;
  return row?.outcomes;
}

export interface Timing {
  sample_count: number;
  /** On the wall clock. Null with no sample. */
  item_seconds: number | null;
}

export interface Tally extends Omit<RunProgress, "percentage">, TokenUsage, Timing {
  suite: string | null;
}

export function tallyRun(db: Db, run: RunRow): Promise<Tally> {
  return queryRow<Tally>(db)`
    select count(*)::int as total,
      count(*) filter (where status = 'queued')::int as queued,
      count(*) filter (where status = 'running')::int as running,
      count(*) filter (where status = 'complete')::int as complete,
      count(*) filter (where status = 'errored')::int as errored,
      count(*) filter (where status = 'cancelled')::int as cancelled,
      sum(input_tokens) as input_tokens, sum(output_tokens) as output_tokens,
      count(outcome)::int as sample_count,
      date_part('epoch', avg(ended_at - started_at) filter (where status = 'complete')) as item_seconds,
      (select name || '@' || version from suites where id = ${run.suite_id}) as suite
    from run_items where run_id = ${run.id}`;
}

/** Over the arena's latest items: those of the run's own model and owner, if any are among them. */
export function readRecentTiming(db: Db, run: RunRow): Promise<Timing> {
  return queryRow<Timing>(db)`
    with recent as (select run_id, ended_at - started_at as took from run_items where status = 'complete' order by ended_at desc limit 500),
    alike as (
      select took from recent where run_id in (
        select id from runs where id in (select run_id from recent) and owner_id = ${run.owner_id}
          and settings->>'model' = ${run.settings.model}))
    select count(*)::int as sample_count, date_part('epoch', avg(took)) as item_seconds
    from (select took from alike union all select took from recent where not exists (select from alike)) sample`;
}
