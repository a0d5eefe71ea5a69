import pLimit from "p-limit";
import type { Db } from "../platform/database.ts";
import { baselineOf } from "./fit.ts";
import { Ledger } from "./ledger.ts";
import { readAgentIds, readChanges, readListings, readOffers, readRecords, readTests, type Bookmark } from "./store.ts";

/** Few enough that no one reply from the database holds up the process. */
const BATCH_SIZE = 200;

function* inBatches(ids: string[]): Generator<string[]> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) yield ids.slice(start, start + BATCH_SIZE);
}

async function addOpponents(db: Db, ledger: Ledger, revisionIds: string[]): Promise<void> {
  for (const batch of inBatches(revisionIds)) {
    const listings = await readListings(db, batch);
    for (const { id, tests } of await readTests(db, batch)) {
      const listing = listings.get(id);
      if (listing) ledger.addOpponent({ ...listing, ...baselineOf(tests) });
    }
  }
}

async function updateRecords(db: Db, ledger: Ledger, agentIds: string[]): Promise<void> {
  for (const batch of inBatches(agentIds)) {
    const records = await readRecords(db, batch);
    const unknown = new Set<string>();
    for (const { results } of records) {
      for (const [revisionId] of results) if (!ledger.hasOpponent(revisionId)) unknown.add(revisionId);
    }
    await addOpponents(db, ledger, [...unknown]);
    for (const record of records) ledger.setRecord(record);
  }
}

async function updateChallenges(db: Db, ledger: Ledger): Promise<void> {
  const revisionIds = ledger.opponents.map((opponent) => opponent.revisionId);
  const listings = await readListings(db, revisionIds);
  ledger.offers = await readOffers(db);
  for (const opponent of ledger.opponents) Object.assign(opponent, listings.get(opponent.revisionId));
}

/** A node's ledger, kept in step with the database. It reads on the connection that it is given. */
export class Mirror {
  readonly #oneAtATime = pLimit(1);
  #ledger = new Ledger();
  #bookmark: Bookmark | undefined;

  /** With all that was committed before the call. After the first, that takes one small query, or two after a result. */
  current(db: Db): Promise<Ledger> {
    return this.#oneAtATime(() => this.#catchUp(db, this.#bookmark));
  }

  /** Forgets everything, and reads every stored result again. */
  afresh(db: Db): Promise<Ledger> {
    return this.#oneAtATime(() => this.#catchUp(db, undefined));
  }

  // The bookmark is taken first and kept last, so whatever changes or fails in between is read again.
  async #catchUp(db: Db, since: Bookmark | undefined): Promise<Ledger> {
    const { agentIds, ...bookmark } = await readChanges(db, since?.snapshot);
    const fromScratch = bookmark.resultsVersion !== since?.resultsVersion;
    if (fromScratch) [this.#ledger, this.#bookmark] = [new Ledger(), undefined];
    if (fromScratch || bookmark.challengesVersion !== since?.challengesVersion)
      await updateChallenges(db, this.#ledger);
    await updateRecords(db, this.#ledger, fromScratch ? await readAgentIds(db) : agentIds);
    this.#bookmark = bookmark;
    return this.#ledger;
  }
}
