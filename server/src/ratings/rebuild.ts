import type { Rebuild } from "../../../generated/types.ts";
import type { Chore } from "../platform/chores.ts";
import { allowIdling, type Transaction } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { RATINGS_CHANGED } from "./readers.ts";
import type { Ledger } from "./ledger.ts";
import { loadLedger } from "./mirror.ts";
import { refitChallenges } from "./refit.ts";
import { claimRefit, lockRebuilding, outdateLedgers, saveChallengeRatings } from "./store.ts";

const REFIT_EVERY_SECONDS = 3600;

/** Gives the number of ratings stored. */
async function refitAndSave(trx: Transaction, ledger: Ledger): Promise<number> {
  await allowIdling(trx);
  const ratings = await refitChallenges(ledger);
  await saveChallengeRatings(trx, ratings);
  return ratings.length;
}

/** Has every node read the stored results afresh. With `refit`, the challenges are rated anew first. */
export async function rebuildRatings(trx: Transaction, { signals }: Platform, refit: boolean): Promise<Rebuild> {
  await lockRebuilding(trx);
  const ledger = await loadLedger(trx);
  const refitted = refit ? await refitAndSave(trx, ledger) : 0;
  await outdateLedgers(trx);
  await signals.send(trx, RATINGS_CHANGED);
  return { agent_count: ledger.players.size, result_count: ledger.resultCount, challenges_refitted: refitted };
}

/** Every worker runs it, and once an hour one of them refits. */
export function scheduledRefit({ db, signals }: Platform): Chore {
  return {
    name: "refit challenge ratings",
    everySeconds: 60,
    run: () =>
      db.transaction(async (trx) => {
        if (!(await claimRefit(trx, REFIT_EVERY_SECONDS))) return;
        await refitAndSave(trx, await loadLedger(trx));
        await signals.send(trx, RATINGS_CHANGED);
      }),
  };
}
