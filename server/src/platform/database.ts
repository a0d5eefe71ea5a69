import createKnex, { type Knex } from "knex";
import { type Client, type ClientConfig, Query, type QueryResultRow } from "pg";
import { InputError, PlatformFault, Problem } from "./errors.ts";
import { gatherWrites } from "./gather-writes.ts";
import { newId } from "./ids.ts";
import type { Log } from "./log.ts";

export type Db = Knex;
export type Transaction = Knex.Transaction;

type Binding = Knex.Value | readonly (string | number | boolean | Buffer | Date | null)[] | undefined;
type Tagged<Result> = (strings: TemplateStringsArray, ...bindings: Binding[]) => Promise<Result>;

/** Tells this process's connections from those of other nodes. */
const PROCESS_NAME = newId("bouts");

/**
 * A plan that was made while a table was small would go on reading all of it as it grows, until the next vacuum. A scan
 * that can't be avoided then gets a huge cost, which mustn't set the compiler off. Nor must a file, which Postgres takes
 * for a thousand pieces.
 */
export const INDEX_SCANS = "set enable_seqscan = off; set jit = off";

export function connectionTo(connectionString: string): ClientConfig {
  return {
    connectionString,
    application_name: PROCESS_NAME,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // A frozen process must not keep its row locks.
    idle_in_transaction_session_timeout: 10_000,
  };
}

export function openDatabase(connectionString: string, log: Log): Db {
  const report = (message: unknown): void => log.debug({ message }, "knex");
  const connection = { ...connectionTo(connectionString), stream: undefined, types: undefined, pipeline: true };
  return createKnex({
    client: "pg",
    connection,
    pool: {
      min: 0,
      max: 10,
      afterCreate: (client: Client, done: (error: Error | null) => void) => client.query(INDEX_SCANS, done),
    },
    acquireConnectionTimeout: 20_000,
    // Otherwise errors, and so logs, would hold the statement's values.
    compileSqlOnError: false,
    log: { warn: report, error: report, deprecate: report, debug: report },
  });
}

const statements = new WeakMap<TemplateStringsArray, { text: string; name: string }>();
let statementCount = 0;

function statementOf(strings: TemplateStringsArray): { text: string; name: string } {
  return statements.getOrInsertComputed(strings, () => ({
    text: strings.reduce((sql, part, index) => `${sql}$${index}${part}`),
    name: `bouts_${statementCount++}`,
  }));
}

/**
 * Runs SQL as a prepared statement: ``query<Row>(db)`select … where id = ${id}` ``. Values are always bound.
 * It goes straight to knex's connection, because knex's own way there costs more than most statements do.
 */
export function query<Row = never>(db: Db | Transaction): Tagged<Row[]> {
  return async (strings, ...values) => {
    const { text, name } = statementOf(strings);
    const connection: Client = await db.client.acquireConnection();
    try {
      // The connection of a transaction that has ended may be another's by now.
      if ("isCompleted" in db && db.isCompleted()) throw new Error(`The transaction has ended before: ${text}`);
      // Statements that are begun together, as in `Promise.all`, share a round trip. They still run in order.
      gatherWrites(connection.connection.stream);
      // pg's own promise hangs from a closure that V8 puts in the old heap, so rows would last until a full collection.
      return await new Promise<Row[]>((resolve, reject) => {
        const statement = new Query<Row & QueryResultRow>(text, values, (error, result) =>
          error ? reject(error) : resolve(result.rows),
        );
        // Given with the text, the name would have pg copy its options slowly for each statement.
        connection.query(Object.assign(statement, { name }));
      });
    } catch (error) {
      // The stack would otherwise lead to the socket, and not to the statement.
      if (error instanceof Error) Error.captureStackTrace(error);
      throw error;
    } finally {
      await db.client.releaseConnection(connection);
    }
  };
}

/** Like `query`, for a statement that always gives a row. */
export function queryRow<Row>(db: Db): Tagged<Row> {
  return async (strings, ...bindings) => {
    const [row] = await query<Row>(db)(strings, ...bindings);
    if (row === undefined) throw new Error(`No row came from: ${strings.join("?")}`);
    return row;
  };
}

/** Holds off, on every node, any other transaction that locks this name of this kind, until this one ends. */
export async function lockName(trx: Transaction, kind: string, name: string): Promise<void> {
  await query(trx)`select pg_advisory_xact_lock(hashtext(${`bouts ${kind}`}), hashtext(${name}))`;
}

/**
 * For a busy transaction that finds all of its rows by key. Postgres would plan some of its statements anew each time,
 * those inside graphile-worker's functions too, which takes longer than running them.
 */
export async function reusePlans(trx: Transaction): Promise<void> {
  await query(trx)`set local plan_cache_mode = force_generic_plan`;
}

/** For a transaction that rightly waits on slow work outside the database. */
export async function allowIdling(trx: Transaction): Promise<void> {
  await query(trx)`set local idle_in_transaction_session_timeout = 0`;
}

const OUTAGE_CODE = /^(08...|53...|57P0.|25P03|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)$/;
/** pg and knex give these no code. knex puts the statement before the message. */
const OUTAGE_MESSAGE =
  /(^| - )(Connection terminated|Client has encountered a|Client was closed|Knex: Timeout|timeout expired)/;

/** Whether an error means that Postgres is out of reach or out of room, rather than that a statement is wrong. */
export function isOutage(error: unknown): boolean {
  // Our own errors can quote a user, and an outage voids attempts, so only the driver's may speak of one.
  if (!(error instanceof Error) || [Problem, InputError, PlatformFault].some((kind) => error instanceof kind))
    return false;
  if ("syscall" in error && error.syscall === "connect") return true;
  return "code" in error ? OUTAGE_CODE.test(String(error.code)) : OUTAGE_MESSAGE.test(error.message);
}
