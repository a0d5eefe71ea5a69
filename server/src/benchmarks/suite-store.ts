import { createHash } from "node:crypto";
import type { SuiteChallenge } from "../../../generated/types.ts";
import type { PinnedTest } from "../grading/types.ts";
import { lockName, query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { newId } from "../platform/ids.ts";

export interface SuiteRow {
  id: string;
  /** Null for the challenges of one run. */
  name: string | null;
  version: number;
  description: string;
  challenge_count: number;
  created_at: Date;
}

export type NamedSuiteRow = SuiteRow & { name: string };

export interface FrozenChallenge extends SuiteChallenge {
  revision_id: string;
  starter_objective: number;
  dispersion: number;
  adversarial_weight: number;
}

export type RevisionRow = Omit<SuiteChallenge, "rating"> & { revision_id: string; tests: PinnedTest[] };

export function readRevisionRows(db: Db, revisionIds: string[]): Promise<RevisionRow[]> {
  return query<RevisionRow>(db)`
    select id as revision_id, challenge_id, number as revision, tests, labels.*
    from revisions, jsonb_to_record(manifest) as labels (slug text, title text, category text, format text, weight_class text)
    where id = any(${revisionIds})`;
}

export interface NamedChallenge {
  given: string;
  /** Null if no challenge has that id or slug. */
  revision_id: string | null;
  retired: boolean | null;
}

export function lookUpChallenges(db: Db, idsOrSlugs: string[]): Promise<NamedChallenge[]> {
  return query<NamedChallenge>(db)`
    select given, c.revision_id, c.retired
    from unnest(${idsOrSlugs}::text[]) with ordinality as list (given, place)
    left join lateral (
      select * from challenges where id = given or slug = lower(given) order by id = given desc limit 1) c on true
    order by place`;
}

/** The first revision to have had each of these folders. */
export async function revisionIdsOf(db: Db, folders: { slug: string; digest: string }[]): Promise<string[]> {
  const rows = await query<{ id: string }>(db)`
    select min(r.id) as id from json_to_recordset(${JSON.stringify(folders)}::json) as folder (slug text, digest text)
    join challenges c using (slug) join revisions r on r.challenge_id = c.id and r.digest = folder.digest
    group by c.id`;
  return rows.map((row) => row.id);
}

function digestOf(revisionIds: string[]): string {
  return createHash("sha256").update(revisionIds.toSorted().join()).digest("base64url");
}

export async function hasVersionWith(db: Db, name: string, revisionIds: string[]): Promise<boolean> {
  return (await query(db)`select from suites where name = ${name} and digest = ${digestOf(revisionIds)}`).length > 0;
}

/** Holds off any other new version of this suite until the transaction ends. */
export async function lockSuiteName(trx: Transaction, name: string): Promise<void> {
  await lockName(trx, "suite", name);
}

export function insertSuite<Name extends string | null>(
  trx: Transaction,
  suite: { name: Name; description: string; challenges: FrozenChallenge[]; createdAt: Date },
): Promise<SuiteRow & { name: Name }> {
  const { name, challenges } = suite;
  const id = newId("suite");
  const rows = challenges.map((challenge) => ({ ...challenge, suite_id: id }));
  return queryRow<SuiteRow & { name: Name }>(trx)`
    with frozen as (
      insert into suite_challenges select * from json_populate_recordset(null::suite_challenges, ${JSON.stringify(rows)}))
    insert into suites (id, name, version, description, digest, challenge_count, created_at)
    select ${id}, ${name}, coalesce(max(version), 0) + 1, ${suite.description},
      ${digestOf(challenges.map((challenge) => challenge.revision_id))}, ${challenges.length}, ${suite.createdAt}
    from suites where name = ${name}
    returning *`;
}

/** The latest version unless one is given. */
export async function readSuite(db: Db, name: string, version: string | undefined): Promise<NamedSuiteRow | undefined> {
  const [row] = await query<NamedSuiteRow>(db)`
    select * from suites where name = ${name} and coalesce(version::text = ${version}, true) order by version desc limit 1`;
  return row;
}

export function listSuites(db: Db, before: string | undefined, count: number): Promise<NamedSuiteRow[]> {
  return query<NamedSuiteRow>(db)`
    select * from suites where name is not null and id < ${before ?? "~"} order by id desc limit ${count}`;
}

export function readSuiteChallenges(db: Db, suiteId: string): Promise<FrozenChallenge[]> {
  return query<FrozenChallenge>(db)`select * from suite_challenges where suite_id = ${suiteId} order by slug`;
}
