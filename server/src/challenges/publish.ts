import type { Grader } from "../grading/types.ts";
import { allowIdling, type Transaction } from "../platform/database.ts";
import { InputError, messageOf } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { readBundledChallenges } from "./bundled.ts";
import { CHALLENGES_CHANGED } from "./catalogue.ts";
import { checkChallenge } from "./check.ts";
import { findUnchanged, knownDigests, lockSlug, storeRevision } from "./store.ts";
import type { ChallengeSource, CheckRecord } from "./types.ts";

export interface Publisher extends Platform {
  grader: Grader;
}

async function check(trx: Transaction, grader: Grader, source: ChallengeSource): Promise<CheckRecord> {
  await allowIdling(trx);
  const result = await checkChallenge(grader, source);
  if (result.ok) return result.record;
  throw new InputError(`${source.manifest.slug} fails the publish check:\n${result.faults.join("\n")}`);
}

/** Stores a folder as its challenge's new revision. It is checked first, unless a check's record comes with it. */
export async function publish(
  trx: Transaction,
  { grader, signals, now }: Publisher,
  source: ChallengeSource,
  { record, bundled = false }: { record?: CheckRecord; bundled?: boolean } = {},
): Promise<{ id: string; changed: boolean }> {
  await lockSlug(trx, source.manifest.slug);
  const unchanged = await findUnchanged(trx, source);
  if (unchanged) return { id: unchanged, changed: false };
  const id = await storeRevision(trx, source, { record: record ?? (await check(trx, grader, source)), bundled }, now());
  await signals.send(trx, CHALLENGES_CHANGED);
  return { id, changed: true };
}

/** Adds the bundled revisions that this arena has never had. What the operator retired or replaced stays so. */
export async function publishBundled(publisher: Publisher): Promise<void> {
  const bundled = await readBundledChallenges();
  const known = await knownDigests(
    publisher.db,
    bundled.map(({ source }) => source.manifest.slug),
  );
  for (const { source, record } of bundled.filter(({ source }) => !known.has(source.digest))) {
    try {
      await publisher.db.transaction((trx) => publish(trx, publisher, source, { record, bundled: true }));
    } catch (error) {
      if (record) throw error;
      publisher.log.warn(`The edited bundled challenge ${source.manifest.slug} was left out. ${messageOf(error)}`);
    }
  }
}
