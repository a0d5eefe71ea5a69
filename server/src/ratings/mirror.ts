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

/** Reads every stored result into a new ledger. */
export async function loadLedger(db: Db): Promise<Ledger> {
  const ledger = new Ledger();
  await updateChallenges(db, ledger);
  await updateRecords(db, ledger, await readAgentIds(db));
  return ledger;
}

/**
 * Keeps a ledger. The function gives it with everything that was committed before the call, which after the first
 * time takes one small query, and one more if a result has changed.
 */
export function mirrorLedger(db: Db): () => Promise<Ledger> {
  const oneAtATime = pLimit(1);
  let ledger = new Ledger();
  let read: Bookmark | undefined;
  return () =>
    oneAtATime(async () => {
      // The bookmark is taken first and kept last, so whatever changes or fails in between is read again.
      const { agentIds, ...bookmark } = await readChanges(db, read?.snapshot);
      if (bookmark.resultsVersion === read?.resultsVersion) {
        if (bookmark.challengesVersion !== read.challengesVersion) await updateChallenges(db, ledger);
        await updateRecords(db, ledger, agentIds);
      } else {
        ledger = await loadLedger(db);
      }
      read = bookmark;
      return ledger;
    });
}
