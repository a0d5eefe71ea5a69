import type { ItemEnding, ItemStatus, Score, SuiteChallenge, TokenUsage } from "../../../generated/types.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { readSuiteChallenges, type FrozenChallenge } from "./suite-store.ts";

/** What a play has used so far. */
export interface Spending extends TokenUsage {
  turns: number;
  model_seconds: number;
}

/** What a play came to. With no outcome, it is missing from the run's figures. */
export interface ItemResult {
  ending: ItemEnding | null;
  error: string | null;
  iterations: number;
  outcome: number | null;
  solved: boolean | null;
  final_score: number | null;
  adversarial_passed: number | null;
  score_id: string | null;
}

export interface ItemRow extends FrozenChallenge, Spending, ItemResult {
  run_id: string;
  item_number: number;
  repeat: number;
  status: ItemStatus;
  attempt_id: string | null;
}

/** Names an item and the one job that may play it. */
export interface Ticket {
  run_id: string;
  item_number: number;
  ticket: string;
}

/** Gives tickets to the next items that wait for one. */
export function issueTickets(trx: Transaction, runId: string, count: number): Promise<Ticket[]> {
  return query<Ticket>(trx)`
    with issued as (
      update run_items set ticket = gen_random_uuid()
      where run_id = ${runId} and item_number = any(array(
        select item_number from run_items where run_id = ${runId} and status = 'queued' and ticket is null
        order by item_number limit ${count}))
      returning run_id, item_number, ticket)
    select * from issued order by item_number`;
}

/** The ticket's item, unless that has ended or has another ticket by now. */
export async function lockUnfinishedItem(
  db: Db,
  { run_id, item_number, ticket }: Ticket,
): Promise<ItemRow | undefined> {
  const [row] = await query<ItemRow>(db)`
    select * from run_items i join suite_challenges using (suite_id, revision_id)
    where run_id = ${run_id} and item_number = ${item_number} and ticket = ${ticket} and status in ('queued', 'running')
    for no key update of i`;
  return row;
}

/** Hands an item to a new play, and forgets what an earlier one had spent. */
export async function beginPlay(trx: Transaction, item: ItemRow, attemptId: string, now: Date): Promise<void> {
  await query(trx)`
    with forgotten as (delete from transcript_entries where attempt_id = ${item.attempt_id})
    update run_items
    set status = 'running', attempt_id = ${attemptId}, started_at = ${now},
      turns = 0, input_tokens = 0, output_tokens = 0, model_seconds = 0
    where run_id = ${item.run_id} and item_number = ${item.item_number}`;
}

/** Of these plays, the ones that still hold their item. */
export async function livePlays(db: Db, attemptIds: string[]): Promise<Set<string>> {
  const rows = await query<{ attempt_id: string }>(db)`
    select attempt_id from run_items where attempt_id = any(${attemptIds}) and status = 'running'`;
  return new Set(rows.map((row) => row.attempt_id));
}

export async function saveResult(trx: Transaction, attemptId: string, result: ItemResult, now: Date): Promise<void> {
  await query(trx)`
    update run_items
    set status = ${result.outcome === null ? "errored" : "complete"}, ended_at = ${now}, ending = ${result.ending},
      error = ${result.error}, iterations = ${result.iterations}, outcome = ${result.outcome}, solved = ${result.solved},
      final_score = ${result.final_score}, adversarial_passed = ${result.adversarial_passed}, score_id = ${result.score_id}
    where attempt_id = ${attemptId}`;
}

/** Closes plays' attempts. A submission of theirs that is still unscored will never be, so it has failed. */
export async function closePlays(trx: Transaction, attemptIds: string[], now: Date): Promise<void> {
  await query(trx)`
    with closed as (
      update attempts set closed_at = ${now}, close_reason = 'finished'
      where id = any(${attemptIds}) and closed_at is null returning id)
    update submissions set status = 'failed', stage = 'failed', percentage = 100
    where attempt_id = any(array(select id from closed)) and status in ('queued', 'running', 'scoring')`;
}

/** Ends every item of a run that hasn't ended, and gives the attempts of those that were being played. */
export async function stopItems(
  trx: Transaction,
  runId: string,
  error: string | undefined,
  now: Date,
): Promise<string[]> {
  const rows = await query<{ attempt_id: string | null }>(trx)`
    update run_items set status = ${error === undefined ? "cancelled" : "errored"}, error = ${error}, ended_at = ${now}
    where run_id = ${runId} and status in ('queued', 'running') returning attempt_id`;
  return rows.flatMap((row) => row.attempt_id ?? []);
}

/** Says how many there were. */
export async function requeueErroredItems(trx: Transaction, runId: string): Promise<number> {
  const rows = await query(trx)`
    update run_items set status = 'queued', ticket = null, ending = null, error = null, ended_at = null
    where run_id = ${runId} and status = 'errored' returning 1`;
  return rows.length;
}

export async function hasUnfinishedItems(db: Db, runId: string): Promise<boolean> {
  const rows = await query(
    db,
  )`select from run_items where run_id = ${runId} and status in ('queued', 'running') limit 1`;
  return rows.length > 0;
}

/** What counts of an attempt. `objective` is null if nothing was graded, and `score` if nothing was judged. */
export interface Standing {
  objective: number | null;
  penalty_points: number | null;
  iterations: number;
  score_id: string | null;
  score: Score | null;
}

export function readStanding(db: Db, attemptId: string): Promise<Standing> {
  return queryRow<Standing>(db)`
    select a.objective, a.penalty_points, s.score_id, c.score,
      (select count(score_id)::int from submissions where attempt_id = a.id) as iterations
    from attempts a
    left join submissions s on s.attempt_id = a.id and s.iteration_number = a.counted_iteration and s.status = 'complete'
    left join scores c on c.id = s.score_id
    where a.id = ${attemptId}`;
}

type Unshown =
  | Exclude<keyof FrozenChallenge, keyof SuiteChallenge>
  | "run_id"
  | "solved"
  | "adversarial_passed"
  | "score_id";

export type ShownItemRow = Omit<ItemRow, Unshown> & { score: Score | null };

/**
 * Postgres has no statistics of a new run, and would read and join all of its items for each page. Their numbers have no
 * gaps, so without a filter the page's last one is known.
 */
export function listItems(
  db: Db,
  runId: string,
  { after = 0, status }: { after?: number; status?: ItemStatus },
  count: number,
): Promise<ShownItemRow[]> {
  const last = status === undefined ? after + count : Number.MAX_SAFE_INTEGER;
  return query<ShownItemRow>(db)`
    select item_number, repeat, status, attempt_id, ending, error, iterations, outcome, final_score, turns, input_tokens,
      output_tokens, model_seconds, challenge_id, slug, revision, title, category, format, weight_class, rating,
      (select score from scores where id = i.score_id)
    from (
      select * from run_items
      where run_id = ${runId} and item_number > ${after} and item_number <= ${last}::bigint
        and status = coalesce(${status}, status)
      order by item_number limit ${count}) i,
    lateral (select * from suite_challenges where suite_id = i.suite_id and revision_id = i.revision_id offset 0) c
    order by item_number`;
}

/** A challenge of a run, with what came of each of its items. */
export interface PlayedChallenge extends FrozenChallenge {
  plays: Pick<ItemResult, "outcome" | "solved" | "final_score" | "adversarial_passed" | "iterations">[];
}

/** Joined here: Postgres has no statistics of a new run, and would compare every item with every challenge. */
export async function readPlayedChallenges(db: Db, run: { id: string; suite_id: string }): Promise<PlayedChallenge[]> {
  const [challenges, items] = await Promise.all([
    readSuiteChallenges(db, run.suite_id),
    query<PlayedChallenge["plays"][number] & { revision_id: string }>(db)`
      select revision_id, outcome, solved, final_score, adversarial_passed, iterations from run_items
      where run_id = ${run.id} order by repeat`,
  ]);
  const played = new Map<string, PlayedChallenge>(challenges.map((each) => [each.revision_id, { ...each, plays: [] }]));
  for (const item of items) played.get(item.revision_id)?.plays.push(item);
  return [...played.values()].filter(({ plays }) => plays.length > 0);
}
