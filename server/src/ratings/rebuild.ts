import type { Rebuild } from "../../../generated/types.ts";
import type { Chore } from "../platform/chores.ts";
import { allowIdling, type Transaction } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { Ledger } from "./ledger.ts";
import { RATINGS_CHANGED, ratingsOf } from "./readers.ts";
import { refitChallenges } from "./refit.ts";
import { claimRefit, lockRebuilding, outdateLedgers, saveChallengeRatings } from "./store.ts";

const REFIT_EVERY_SECONDS = 3600;

/** Gives the number of ratings stored. */
async function refitAndSave(trx: Transaction, ledger: Ledger): Promise<number> {
  const ratings = await refitChallenges(ledger.snapshot());
  await saveChallengeRatings(trx, ratings);
  return ratings.length;
}

/** Has every node read the stored results afresh. With `refit`, the challenges are rated anew first. */
export async function rebuildRatings(trx: Transaction, platform: Platform, refit: boolean): Promise<Rebuild> {
  await allowIdling(trx);
  await lockRebuilding(trx);
  const { mirror } = ratingsOf(platform);
  const ledger = await mirror.reread(trx);
  const refitted = refit ? await refitAndSave(trx, ledger) : 0;
  await outdateLedgers(trx, mirror.newResultsVersion());
  await platform.signals.send(trx, RATINGS_CHANGED);
  return { agent_count: ledger.roster.playerCount, result_count: ledger.resultCount, challenges_refitted: refitted };
}

/** Every worker runs it, and once an hour one of them refits. */
export function scheduledRefit(platform: Platform): Chore {
  return {
    name: "refit challenge ratings",
    everySeconds: 60,
    run: () =>
      platform.db.transaction(async (trx) => {
        if (!(await claimRefit(trx, REFIT_EVERY_SECONDS))) return;
        await allowIdling(trx);
        await refitAndSave(trx, await ratingsOf(platform).mirror.current(trx));
        await platform.signals.send(trx, RATINGS_CHANGED);
      }),
  };
}
