import type { Chore } from "../platform/chores.ts";
import { query, type Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";

const PURPOSE = "idempotent reply";
const KEPT_MS = 24 * 60 * 60 * 1000;

/** A reply's JSON, or a refusal whose transaction commits all the same. */
export type Answer = string | Problem;

export interface IdempotentRequest {
  /** The caller and its `Idempotency-Key`. */
  scope: string;
  url: string;
  bodyHash: string;
  neverReplayed: boolean;
}

/**
 * Does `work` at most once for a scope, and otherwise replays its answer. The record commits with the work itself, so
 * no crash can leave one without the other. A refusal is not recorded: the request may be sent again.
 */
export async function atMostOnce(
  { db, secrets, now }: Platform,
  request: IdempotentRequest,
  work: (trx: Transaction) => Promise<Answer>,
): Promise<{ answer: Answer; replayed: boolean }> {
  const id = secrets.sign("idempotency scope", request.scope);
  const requestHash = secrets.sign(`idempotent request ${request.url}`, request.bodyHash);
  let outcome: unknown;
  try {
    // A repeat is rare, so the work is simply tried. A repeat is refused, or collides with the first one's record.
    const answer = await db.transaction(async (trx) => {
      const result = await work(trx);
      if (result instanceof Problem) return result;
      const reply = request.neverReplayed ? null : secrets.encrypt(PURPOSE, result);
      await query(trx)`
        insert into idempotency_records (id, request_hash, reply, created_at) values (${id}, ${requestHash}, ${reply}, ${now()})`;
      return result;
    });
    if (typeof answer === "string") return { answer, replayed: false };
    outcome = answer;
  } catch (error) {
    outcome = error;
  }

  const [first] = await query<{ request_hash: string; reply: Buffer | null }>(db)`
    select request_hash, reply from idempotency_records where id = ${id}`;
  if (!first) throw outcome;
  if (first.request_hash !== requestHash) {
    const detail = "This Idempotency-Key was used for another request. Use a new value for each new request.";
    throw new Problem(422, "idempotency_key_reused", detail);
  }
  if (!first.reply) {
    const detail =
      "This request has succeeded before, and its secret is shown only once. Revoke that key and make another.";
    throw new Problem(409, "never_replayed", detail);
  }
  return { answer: secrets.decrypt(PURPOSE, first.reply), replayed: true };
}

export function forgetOldRecords({ db, now }: Platform): Chore {
  return {
    name: "forget old idempotency records",
    everySeconds: 600,
    async run() {
      await query(db)`delete from idempotency_records where created_at < ${new Date(now().getTime() - KEPT_MS)}`;
    },
  };
}
