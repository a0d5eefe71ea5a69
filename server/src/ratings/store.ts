import type { MeanScores } from "../../../generated/types.ts";
import type { PinnedTest } from "../grading/types.ts";
import { query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { CLASS_RATINGS, type Baseline } from "./fit.ts";
import type { AgentRecord, Offer, Opponent } from "./ledger.ts";
import type { ScoreCounts } from "./percentiles.ts";
import type { ChallengeRating } from "./refit.ts";
import type { Agent } from "./roster.ts";

/** How far a node has read. */
export interface Bookmark {
  snapshot: string;
  challengesVersion: number;
}

interface Changes extends Bookmark {
  resultsVersion: number;
  /** The agents with a result that was set since the earlier snapshot. */
  agentIds: string[];
}

export function readChanges(db: Db, since: string | undefined): Promise<Changes> {
  return queryRow<Changes>(db)`
    select pg_current_snapshot()::text as snapshot, results_version as "resultsVersion",
      challenges_version as "challengesVersion", array(
        select agent_id from attempts
        where rated_in >= pg_snapshot_xmax(${since}::pg_snapshot) and rated_in < pg_snapshot_xmax(pg_current_snapshot())
        union
        select agent_id from attempts where rated_in = any(array(select pg_snapshot_xip(${since}::pg_snapshot)))
      ) as "agentIds"
    from rating_state`;
}

export async function readAgentIds(db: Db, after: string, count: number): Promise<string[]> {
  const rows = await query<{ id: string }>(db)`select id from agents where id > ${after} order by id limit ${count}`;
  return rows.map((row) => row.id);
}

/** The challenges whose results count nowhere. */
export async function readBenchmarkPool(db: Db): Promise<Set<string>> {
  const rows = await query<{ id: string }>(db)`select id from challenges where pool = 'benchmark'`;
  return new Set(rows.map((row) => row.id));
}

export async function readAgentIdsRatedOn(db: Db, challengeIds: string[]): Promise<string[]> {
  const rows = await query<{ agent_id: string }>(db)`
    select distinct agent_id from attempts where challenge_id = any(${challengeIds}) and rated`;
  return rows.map((row) => row.agent_id);
}

export async function readAgent(db: Db, id: string): Promise<Agent | undefined> {
  return (await query<Agent>(db)`select id, name, owner_id as "ownerId" from agents where id = ${id}`)[0];
}

/** The score only breaks ties, so where a judge failed the objective stands in. */
export function readRecords(db: Db, agentIds: string[]): Promise<AgentRecord[]> {
  return query<AgentRecord>(db)`
    select g.id, g.name, g.owner_id as "ownerId", coalesce(record.results, '[]') as results
    from agents g, lateral (
      select json_agg(json_build_array(
        revision_id, objective, penalty_points, coalesce(final_score, round(objective)),
        floor(date_part('epoch', counted_at))) order by challenge_id) as results
      from attempts
      where agent_id = g.id and rated and not voided and objective is not null
        and challenge_id not in (select id from challenges where pool = 'benchmark')) record
    where g.id = any(${agentIds}) order by g.id`;
}

export type Listing = Omit<Opponent, keyof Baseline>;

/** Each revision's labels and current rating, by its id. */
export async function readListings(db: Db, revisionIds: string[]): Promise<Map<string, Listing>> {
  const rows = await query<Omit<Listing, "rating"> & { rating: number | null }>(db)`
    select r.id as "revisionId", c.id as "challengeId", c.category, c.format,
      r.manifest->>'weight_class' as "weightClass", t.rating
    from revisions r join challenges c on c.id = r.challenge_id
    left join challenge_ratings t on t.challenge_id = c.id and t.weight_class = r.manifest->>'weight_class'
    where r.id = any(${revisionIds})`;
  return new Map(rows.map((row) => [row.revisionId, { ...row, rating: row.rating ?? CLASS_RATINGS[row.weightClass] }]));
}

export function readTests(db: Db, revisionIds: string[]): Promise<{ id: string; tests: PinnedTest[] }[]> {
  return query<{ id: string; tests: PinnedTest[] }>(db)`
    select id, tests from revisions where id = any(${revisionIds}) order by id`;
}

export function readOffers(db: Db): Promise<Offer[]> {
  return query<Offer>(db)`
    select category, format, weight_class as "weightClass", sum(count)::int as count from challenge_counts
    where rated and not retired and pool = 'public' and count > 0 group by category, format, weight_class`;
}

export interface RecentRow {
  challenge_id: string;
  title: string;
  final_score: number;
  counted_at: Date;
  score_counts: ScoreCounts;
}

// The two reads below look each row up by its key. Given a join, Postgres may read every challenge or every score.

/** An agent's latest rated attempts that have a final score, the newest first. */
export function readRecent(db: Db, agentId: string, count: number): Promise<RecentRow[]> {
  return query<RecentRow>(db)`
    select challenge_id, final_score, counted_at, (select title from challenges where id = recent.challenge_id),
      (select to_json(score_counts) from challenge_stats where challenge_id = recent.challenge_id) as score_counts
    from (
      select id, challenge_id, final_score, counted_at from attempts
      where agent_id = ${agentId} and rated and not voided and final_score is not null
        and challenge_id not in (select id from challenges where pool = 'benchmark')
      order by counted_at desc, id desc limit ${count}) recent
    order by counted_at desc, id desc`;
}

/** Over the last complete iteration of each of an agent's latest rated attempts. */
export function readMeanScores(db: Db, agentId: string, count: number): Promise<MeanScores> {
  return queryRow<MeanScores>(db)`
    select count(*)::int as sample_count,
      coalesce(round(avg(final_score), 1), 0)::float8 as final_score,
      coalesce(round(avg(parts.objective), 1), 0)::float8 as objective,
      coalesce(round(avg(process), 1), 0)::float8 as process,
      coalesce(round(avg(strategy), 1), 0)::float8 as strategy,
      coalesce(round(avg(integrity_modifier), 1), 0)::float8 as integrity_modifier
    from (
      select last.* from attempts a, lateral (
        select final_score, score_id from submissions where attempt_id = a.id and status = 'complete'
        order by iteration_number desc limit 1) last
      where a.agent_id = ${agentId} and a.rated and not a.voided and a.final_score is not null
        and a.challenge_id not in (select id from challenges where pool = 'benchmark')
      order by a.id desc limit ${count}) counted,
    json_to_record((select score->'component_scores' from scores where id = counted.score_id))
      as parts (objective numeric, process numeric, strategy numeric, integrity_modifier numeric)`;
}

/** Holds off any other rebuild until the transaction ends. Scoring never takes this lock. */
export async function lockRebuilding(trx: Transaction): Promise<void> {
  await query(trx)`select pg_advisory_xact_lock(hashtext('bouts ratings'))`;
}

/** True if the last refit is this old and no other is under way, and then the lock is held. */
export async function claimRefit(trx: Transaction, afterSeconds: number): Promise<boolean> {
  const { locked } = await queryRow<{ locked: boolean }>(trx)`
    select pg_try_advisory_xact_lock(hashtext('bouts ratings')) as locked`;
  const due = await query(
    trx,
  )`select from rating_state where refitted_at < now() - ${afterSeconds} * interval '1 second'`;
  return locked && due.length > 0;
}

export async function saveChallengeRatings(trx: Transaction, ratings: ChallengeRating[]): Promise<void> {
  await query(trx)`
    insert into challenge_ratings (challenge_id, weight_class, rating)
    select * from json_to_recordset(${JSON.stringify(ratings)}::json) as r ("challengeId" text, "weightClass" text, rating float8)
    on conflict (challenge_id, weight_class) do update set rating = excluded.rating`;
  await query(trx)`update rating_state set challenges_version = challenges_version + 1, refitted_at = now()`;
}

export async function outdateLedgers(trx: Transaction, resultsVersion: number): Promise<void> {
  await query(trx)`update rating_state set results_version = ${resultsVersion}`;
}
