import type { Knex } from "knex";
import type { ChallengeFormat, WeightClass } from "../../../generated/types.ts";
import type { Caller } from "../platform/api.ts";
import { lockName, query, queryRow, type Db, type Transaction } from "../platform/database.ts";
import { notFound } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import { packFiles } from "../platform/stored-files.ts";
import type { ChallengeSource, CheckRecord, Manifest } from "./types.ts";

export interface ChallengeRow {
  id: string;
  slug: string;
  revision_id: string;
  rated: boolean;
  pool: Manifest["pool"];
  featured: boolean;
  retired: boolean;
}

type Labels = Pick<Manifest, "title" | "category" | "format" | "weight_class">;
type Terms = Pick<Manifest, "language" | "time_limit_minutes" | "max_iterations" | "difficulty_profile">;

/** A challenge with what a list shows of its current revision, and its figures. */
export interface ListedRow extends ChallengeRow, Labels, Terms {
  number: number;
  attempt_count: number;
  solved_count: number;
  median_score: number;
}

export interface DetailedRow extends ListedRow {
  manifest: Manifest;
  briefing: string;
}

export interface ChallengeFilter {
  category?: string;
  format?: ChallengeFormat;
  weight_class?: WeightClass;
  /** `all` has the retired challenges and the benchmark pool too. */
  status: "active" | "featured" | "all";
}

/** Labs and the operator see the benchmark pool. To anyone else it doesn't exist. */
export function seesBenchmarkPool(caller: Pick<Caller, "tier"> | undefined): boolean {
  return caller?.tier === "admin" || caller?.tier === "enterprise";
}

export async function findChallenge(db: Db, idOrSlug: string, withBenchmarkPool: boolean): Promise<ChallengeRow> {
  const [row] = await query<ChallengeRow>(db)`
    select * from challenges
    where (id = ${idOrSlug} or slug = ${idOrSlug.toLowerCase()}) and (pool = 'public' or ${withBenchmarkPool})
    order by id = ${idOrSlug} desc limit 1`;
  if (!row) throw notFound("challenge", idOrSlug);
  return row;
}

function listed(db: Db, challenges: Knex.QueryBuilder): Knex.QueryBuilder {
  const columns = `
    c.*, r.number, r.manifest->>'language' as language, (r.manifest->'time_limit_minutes')::int as time_limit_minutes,
    (r.manifest->'max_iterations')::int as max_iterations, r.manifest->'difficulty_profile' as difficulty_profile,
    s.attempt_count, s.solved_count, s.median_score`;
  return db
    .select(db.raw(columns))
    .from(challenges.as("c"))
    .joinRaw("join revisions r on r.id = c.revision_id join challenge_stats s on s.challenge_id = c.id");
}

export async function readListed(db: Db, id: string): Promise<DetailedRow> {
  return listed(db, db("challenges").where({ id })).first("r.manifest", "r.briefing");
}

function matching(
  table: Knex.QueryBuilder,
  { category, format, weight_class, status }: ChallengeFilter,
): Knex.QueryBuilder {
  const wanted = {
    category,
    format,
    weight_class,
    ...(status === "all" ? {} : { pool: "public", retired: false }),
    ...(status === "featured" ? { featured: true } : {}),
  };
  return table.where(Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)));
}

export async function listChallenges(
  db: Db,
  filter: ChallengeFilter,
  after: string,
  count: number,
): Promise<ListedRow[]> {
  return listed(db, matching(db("challenges"), filter).where("id", ">", after).orderBy("id").limit(count)).orderBy(
    "c.id",
  );
}

export async function countChallenges(db: Db, filter: ChallengeFilter): Promise<number> {
  const [row] = await matching(db("challenge_counts"), filter).sum("count");
  return Number(row.sum ?? 0);
}

/** The challenge whose current revision is this very folder, if there is one. */
export async function findUnchanged(db: Db, { manifest, digest }: ChallengeSource): Promise<string | undefined> {
  const [row] = await query<{ id: string }>(db)`
    select c.id from challenges c join revisions r on r.id = c.revision_id
    where c.slug = ${manifest.slug} and r.digest = ${digest}`;
  return row?.id;
}

export async function knownDigests(db: Db, slugs: string[]): Promise<Set<string>> {
  const rows = await query<{ digest: string }>(db)`
    select r.digest from challenges c join revisions r on r.challenge_id = c.id where c.slug = any(${slugs})`;
  return new Set(rows.map((row) => row.digest));
}

/**
 * Stores a checked folder, and returns its challenge's id. It becomes the current revision, unless it is a bundled one
 * and the operator has put another in that place.
 */
export async function storeRevision(
  trx: Transaction,
  { manifest, briefing, digest, folder }: ChallengeSource,
  { record, bundled }: { record: CheckRecord; bundled: boolean },
  now: Date,
): Promise<string> {
  const revisionId = newId("rev");
  await query(trx)`
    insert into challenges (id, slug, revision_id, title, category, format, weight_class, rated, pool)
    values (${newId("ch")}, ${manifest.slug}, ${revisionId}, ${manifest.title}, ${manifest.category}, ${manifest.format},
      ${manifest.weight_class}, ${manifest.rated}, ${manifest.pool})
    on conflict (slug) do update set (revision_id, title, category, format, weight_class, rated, pool) =
      (excluded.revision_id, excluded.title, excluded.category, excluded.format, excluded.weight_class, excluded.rated,
       excluded.pool)
    where not ${bundled} or (select bundled from revisions where id = challenges.revision_id)`;
  const { id } = await queryRow<{ id: string }>(trx)`select id from challenges where slug = ${manifest.slug}`;
  await query(trx)`
    with stats as (insert into challenge_stats (challenge_id) values (${id}) on conflict do nothing)
    insert into revisions (id, challenge_id, number, digest, manifest, briefing, tests, bundled, published_at)
    select ${revisionId}, ${id}, coalesce(max(number), 0) + 1, ${digest}, ${JSON.stringify(manifest)}, ${briefing},
      ${JSON.stringify(record.tests)}, ${bundled}, ${now}
    from revisions where challenge_id = ${id}`;
  for await (const { paths, starts, lengths, bytes } of packFiles(trx, folder)) {
    await query(trx)`
      insert into revision_files (revision_id, path, content)
      select ${revisionId}, path, substring(coalesce(${bytes}, (select take_sent_pieces())) from start for length)
      from unnest(${paths}::text[], ${starts}::int[], ${lengths}::int[]) as file (path, start, length)`;
  }
  return id;
}

/** Holds off any other publishing of this slug until the transaction ends. */
export async function lockSlug(trx: Transaction, slug: string): Promise<void> {
  await lockName(trx, "slug", slug);
}

export async function setListing(
  trx: Transaction,
  id: string,
  { featured, retired }: { featured?: boolean; retired?: boolean },
): Promise<void> {
  await query(trx)`
    update challenges set featured = coalesce(${featured}, featured), retired = coalesce(${retired}, retired)
    where id = ${id}`;
}
