import type { Suite, SuiteChallenge, SuiteSummary } from "../../../generated/types.ts";
import { readBundledChallenges } from "../challenges/bundled.ts";
import { sum, testWeight } from "../judging/score.ts";
import type { HandlersOf } from "../platform/api.ts";
import { readPage } from "../platform/cursors.ts";
import type { Db, Transaction } from "../platform/database.ts";
import { invalidRequest, notFound, Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { baselineOf, CLASS_RATINGS } from "../ratings/fit.ts";
import { readListings } from "../ratings/store.ts";
import type { SuiteReader } from "./suite-reader.ts";
import * as store from "./suite-store.ts";

const STANDARD_SUITE = "bouts-standard-v2";

/** The bundled pack is read once: it can't change under a running process. */
let bundledFolders: Promise<{ slug: string; digest: string }[]> | undefined;

/** A revision that `ratings` leaves out has its weight class's rating. */
async function freeze(
  db: Db,
  revisionIds: string[],
  ratings?: ReadonlyMap<string, { rating: number }>,
): Promise<store.FrozenChallenge[]> {
  return (await store.readRevisionRows(db, revisionIds)).map(({ tests, ...row }) => {
    const { starterObjective, dispersion } = baselineOf(tests);
    return {
      ...row,
      rating: Math.round(ratings?.get(row.revision_id)?.rating ?? CLASS_RATINGS[row.weight_class]),
      starter_objective: starterObjective,
      dispersion,
      adversarial_weight: sum(tests.filter((test) => test.severity).map(testWeight)),
    };
  });
}

/** The current revisions and ratings of the challenges that a request names. */
export async function freezeChallenges(db: Db, idsOrSlugs: string[]): Promise<store.FrozenChallenge[]> {
  const revisionIds = new Set<string>();
  for (const [index, { given, revision_id, retired }] of (await store.lookUpChallenges(db, idsOrSlugs)).entries()) {
    if (revision_id === null) throw notFound("challenge", given.slice(0, 200));
    if (retired) throw new Problem(422, "challenge_retired", `The challenge ${given} is retired. Leave it out.`);
    if (revisionIds.has(revision_id)) {
      const detail = "is in the list already; to play a challenge more than once, give a run repeats";
      throw invalidRequest([{ pointer: `/challenge_ids/${index}`, detail }]);
    }
    revisionIds.add(revision_id);
  }
  return freeze(db, [...revisionIds], await readListings(db, [...revisionIds]));
}

/**
 * Gives the standard suite a version for the pack that this node ships, unless it has one. The ratings are those of the
 * weight classes, so that the suite is the same in every arena. Says whether it has that version now.
 */
async function addStandardVersion(trx: Transaction, { settings, now }: Platform): Promise<boolean> {
  if (!settings.bundled) return false;
  bundledFolders ??= readBundledChallenges().then((pack) =>
    pack.map(({ source }) => ({ slug: source.manifest.slug, digest: source.digest })),
  );
  const folders = await bundledFolders;
  const revisionIds = await store.revisionIdsOf(trx, folders);
  const isKnown = (): Promise<boolean> => store.hasVersionWith(trx, STANDARD_SUITE, revisionIds);
  if (revisionIds.length < folders.length) return false;
  if (await isKnown()) return true;
  await store.lockSuiteName(trx, STANDARD_SUITE);
  if (await isKnown()) return true;
  await store.insertSuite(trx, {
    name: STANDARD_SUITE,
    description: "The challenges that ship with Bouts.",
    challenges: await freeze(trx, revisionIds),
    createdAt: now(),
  });
  return true;
}

/** By `name` or `name@version`. */
export async function findSuite(trx: Transaction, platform: Platform, reference: string): Promise<store.NamedSuiteRow> {
  const [name = "", version] = reference.trim().toLowerCase().split(/@(.*)/s);
  if (name === STANDARD_SUITE) await addStandardVersion(trx, platform);
  const suite = await store.readSuite(trx, name, version);
  if (suite) return suite;
  const advice =
    name === STANDARD_SUITE && !platform.settings.bundled
      ? "This arena runs with BOUTS_BUNDLED=off"
      : "GET /api/v1/benchmark/suites lists those that there are";
  throw new Problem(404, "suite_not_found", `There is no suite ${JSON.stringify(reference)}. ${advice}.`);
}

export function presentChallenge(row: SuiteChallenge): SuiteChallenge {
  const { challenge_id, slug, revision, title, category, format, weight_class, rating } = row;
  return { challenge_id, slug, revision, title, category, format, weight_class, rating };
}

function presentSummary({
  name,
  version,
  description,
  challenge_count,
  created_at,
}: store.NamedSuiteRow): SuiteSummary {
  return { name, version, description, challenge_count, created_at: created_at.toISOString() };
}

function presentSuite(suite: store.NamedSuiteRow, challenges: Iterable<SuiteChallenge>): Suite {
  return { ...presentSummary(suite), challenges: Array.from(challenges, presentChallenge) };
}

export function suiteHandlers(
  platform: Platform,
  challengesOf: SuiteReader,
): HandlersOf<"createSuite" | "listSuites" | "getSuite"> {
  let hasStandardVersion = false;
  return {
    async createSuite({ trx, body: { name, description = "", challenge_ids } }) {
      if (name === STANDARD_SUITE) {
        throw new Problem(422, "suite_name_reserved", `${name} is always the bundled pack. Choose another name.`);
      }
      const challenges = await freezeChallenges(trx, challenge_ids);
      await store.lockSuiteName(trx, name);
      const suite = await store.insertSuite(trx, { name, description, challenges, createdAt: platform.now() });
      return presentSuite(suite, await store.readSuiteChallenges(trx, suite.id));
    },

    async listSuites({ db, params: { cursor, limit } }) {
      hasStandardVersion ||= await db.transaction((trx) => addStandardVersion(trx, platform));
      const { rows, next_cursor } = await readPage(platform.secrets, {
        list: "suites",
        cursor,
        limit,
        fetch: (before, count) => store.listSuites(db, before, count),
        positionOf: (row) => row.id,
      });
      return { suites: rows.map(presentSummary), next_cursor };
    },

    async getSuite({ db, params }) {
      const suite = await db.transaction((trx) => findSuite(trx, platform, params.suite));
      return presentSuite(suite, (await challengesOf(suite.id)).values());
    },
  };
}
