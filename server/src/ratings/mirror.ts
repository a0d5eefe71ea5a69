import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { baselineOf } from "./fit.ts";
import { type AgentRecord, Ledger } from "./ledger.ts";
import {
  readAgentIds,
  readAgentIdsRatedOn,
  readBenchmarkPool,
  readChanges,
  readListings,
  readOffers,
  readRecords,
  readTests,
  type Bookmark,
} from "./store.ts";

/** Few enough that no one reply from the database holds up the process. */
const BATCH_SIZE = 200;

/** A reader may have to wait while one batch of a rebuild is fitted. */
const REBUILD_BATCH_SIZE = 50;

/** Agents' ids are short, but there may be too many for one reply. */
const IDS_AT_ONCE = 1000;

function* inBatches(ids: string[], size = BATCH_SIZE): Generator<string[]> {
  for (let start = 0; start < ids.length; start += size) yield ids.slice(start, start + size);
}

async function* everyAgentId(db: Db, batchSize: number): AsyncGenerator<string[]> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const ids = await readAgentIds(db, after, IDS_AT_ONCE);
    yield* inBatches(ids, batchSize);
    after = ids[IDS_AT_ONCE - 1];
  }
}

async function addOpponents(db: Db, ledger: Ledger, revisionIds: string[]): Promise<void> {
  for (const batch of inBatches(revisionIds)) {
    const listings = await readListings(db, batch);
    for (const { id, tests } of await readTests(db, batch)) {
      const listing = listings.get(id);
      if (listing) ledger.setOpponent({ ...listing, ...baselineOf(tests) });
    }
  }
}

async function setRecords(db: Db, ledger: Ledger, records: AgentRecord[]): Promise<void> {
  const unknown = new Set<string>();
  for (const { results } of records) {
    for (const [revisionId] of results) if (!ledger.hasOpponent(revisionId)) unknown.add(revisionId);
  }
  await addOpponents(db, ledger, [...unknown]);
  for (const record of records) ledger.setRecord(record);
}

async function updateChallenges(db: Db, ledger: Ledger): Promise<void> {
  const revisionIds = ledger.opponents.map((opponent) => opponent.revisionId);
  const listings = await readListings(db, revisionIds);
  ledger.offers = await readOffers(db);
  for (const opponent of ledger.opponents) ledger.setOpponent({ ...opponent, ...listings.get(opponent.revisionId) });
  await ledger.followOpponents();
}

function inOneOnly(one: Set<string>, other: Set<string>): string[] {
  return [...one, ...other].filter((id) => one.has(id) !== other.has(id));
}

/** A node's ledger, kept in step with the database. A caller in a transaction passes that as `db`. */
export class Mirror {
  readonly #platform: Pick<Platform, "db" | "log">;
  readonly #oneAtATime = pLimit(1);
  readonly #ledger = new Ledger();
  /** For each reread under way, the agents that were read afresh since it began. What it reads of them may be older. */
  readonly #rereads = new Set<Set<string>>();
  #bookmark: Bookmark | undefined;
  #benchmarkPool = new Set<string>();
  /** The last rebuild that this node has followed, or is following. */
  #resultsVersion: number | undefined;
  /** The last rebuild that this node made itself, and so need not follow. */
  #ownVersion: number | undefined;

  constructor(platform: Pick<Platform, "db" | "log">) {
    this.#platform = platform;
  }

  /** With all that was committed before the call. After the first, that takes one small query, or two after a result. */
  async current(db = this.#platform.db): Promise<Ledger> {
    await this.#oneAtATime(() => this.#catchUp(db));
    return this.#ledger;
  }

  /**
   * Reads every stored result again, a batch at a time. Other readers don't wait while a batch is fetched. With Postgres,
   * that keeps a core busy, so it rests for as long as each batch took.
   */
  async reread(db = this.#platform.db): Promise<Ledger> {
    await this.current(db);
    const overtaken = new Set<string>();
    this.#rereads.add(overtaken);
    try {
      for await (const batch of everyAgentId(db, REBUILD_BATCH_SIZE)) {
        const began = performance.now();
        const records = await readRecords(db, batch);
        const stillNewest = (): AgentRecord[] => records.filter(({ id }) => !overtaken.has(id));
        await this.#oneAtATime(() => setRecords(db, this.#ledger, stillNewest()));
        await sleep(performance.now() - began);
      }
    } finally {
      this.#rereads.delete(overtaken);
    }
    return this.current(db);
  }

  /** For a rebuild that has just reread here. It is random, as the next number might go to another if this one is rolled back. */
  newResultsVersion(): number {
    return (this.#ownVersion = randomInt(2 ** 31));
  }

  // The bookmark is taken first and kept last, so whatever changes or fails in between is read again.
  async #catchUp(db: Db): Promise<void> {
    const since = this.#bookmark;
    const { agentIds, resultsVersion, ...bookmark } = await readChanges(db, since?.snapshot);
    if (bookmark.challengesVersion !== since?.challengesVersion) {
      await updateChallenges(db, this.#ledger);
      const pool = await readBenchmarkPool(db);
      const moved = inOneOnly(pool, this.#benchmarkPool);
      if (since) await this.#updateRecords(db, await readAgentIdsRatedOn(db, moved));
      else for await (const batch of everyAgentId(db, BATCH_SIZE)) await this.#updateRecords(db, batch);
      this.#benchmarkPool = pool;
    }
    await this.#updateRecords(db, agentIds);
    this.#bookmark = bookmark;
    this.#followRebuild(resultsVersion);
  }

  async #updateRecords(db: Db, agentIds: string[]): Promise<void> {
    for (const batch of inBatches(agentIds)) {
      await setRecords(db, this.#ledger, await readRecords(db, batch));
      for (const overtaken of this.#rereads) for (const id of batch) overtaken.add(id);
    }
  }

  #followRebuild(resultsVersion: number): void {
    const followed = this.#resultsVersion ?? resultsVersion;
    this.#resultsVersion = resultsVersion;
    if (resultsVersion === followed || resultsVersion === this.#ownVersion) return;
    this.reread().catch((error: unknown) => {
      this.#platform.log.warn({ err: error }, "the next read will try again to rebuild this node's ratings");
      this.#resultsVersion = followed;
    });
  }
}
