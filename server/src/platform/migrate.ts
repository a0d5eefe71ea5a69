import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { runMigrations } from "graphile-worker";
import type { Knex } from "knex";
import { allowIdling, query, type Db } from "./database.ts";
import { InputError, messageOf } from "./errors.ts";
import { jobLogger } from "./jobs.ts";
import type { Log } from "./log.ts";
import { packageFile } from "./package-files.ts";

const FOLDER = packageFile("server/src/platform/migrations");

const migrationSource: Knex.MigrationSource<string> = {
  getMigrations: async () => (await readdir(FOLDER)).toSorted(),
  getMigrationName: (name) => name,
  getMigration: async (name) => ({
    up: async (db) => db.raw((await readFile(join(FOLDER, name), "utf8")).replaceAll("?", String.raw`\?`)),
    down: () => Promise.reject(new Error("Migrations only go forward. Restore a backup to go back.")),
  }),
};

/** Runs `work` while no other node is in its own start-up. */
export async function oneNodeAtATime<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  await query(db)`select 1`.catch((error: unknown) => {
    throw new InputError(`Can't use the database: ${messageOf(error)}. Check DATABASE_URL, and that Postgres is up.`);
  });
  return db.transaction(async (trx) => {
    await allowIdling(trx);
    await query(trx)`select pg_advisory_xact_lock(hashtext('bouts start-up'))`;
    return work();
  });
}

export async function migrate(db: Db, connectionString: string, log: Log): Promise<void> {
  await runMigrations({ connectionString, logger: jobLogger(log) });
  await db.migrate.latest({ migrationSource }).catch((error: unknown) => {
    if (!messageOf(error).includes("files are missing")) throw error;
    throw new InputError("This database was migrated by a newer Bouts. Upgrade Bouts, or restore a backup.");
  });
}
