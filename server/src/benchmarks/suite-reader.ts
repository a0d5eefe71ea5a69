import { LRUCache } from "lru-cache";
import type { Db } from "../platform/database.ts";
import { type FrozenChallenge, readSuiteChallenges } from "./suite-store.ts";

const CACHED_CHALLENGES = 20_000;

/** Gives a committed suite's challenges by slug, in that order. Don't call it inside a transaction. */
export type SuiteReader = (suiteId: string) => Promise<ReadonlyMap<string, FrozenChallenge>>;

/** A suite's challenges never change, so they are cached. */
export function createSuiteReader(db: Db): SuiteReader {
  const suites = new LRUCache<string, Map<string, FrozenChallenge>>({
    maxSize: CACHED_CHALLENGES,
    sizeCalculation: ({ size }) => size + 1,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => new Map((await readSuiteChallenges(db, id)).map((each) => [each.slug, each])),
  });
  return (suiteId) => suites.forceFetch(suiteId);
}
