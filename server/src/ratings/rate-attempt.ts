import { query, type Transaction } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";

/**
 * Marks a rated attempt's outcome as changed, for every node to pick up once the transaction commits. It writes only
 * the attempt's own row, so it waits for no other result and for no refit, and repeating it changes nothing.
 */
export async function rateAttempt(trx: Transaction, _platform: Platform, attemptId: string): Promise<void> {
  await query(trx)`update attempts set rated_in = pg_current_xact_id() where id = ${attemptId}`;
}
