// One Postgres cluster for a whole test run. Each test arena gets a copy of a migrated template database.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { openCluster } from "../server/src/platform/cluster.ts";
import { openDatabase } from "../server/src/platform/database.ts";
import { createLog } from "../server/src/platform/log.ts";
import { migrate } from "../server/src/platform/migrate.ts";

let stopCluster: (() => Promise<void>) | undefined;

function urlOf(database: string) {
  return (process.env.BOUTS_TEST_CLUSTER ?? "").replace("/postgres?", `/${database}?`);
}

async function run(statement: string) {
  const client = new Client({ connectionString: urlOf("postgres") });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function mochaGlobalSetup() {
  const folder = await mkdtemp(join(tmpdir(), "bouts-test-cluster-"));
  const cluster = await openCluster(folder, "refuse");
  stopCluster = () => cluster.stop().then(() => rm(folder, { recursive: true }));
  process.env.BOUTS_TEST_CLUSTER = cluster.url;
  await run("create database migrated");
  const log = createLog("warn");
  const db = openDatabase(urlOf("migrated"), log);
  await migrate(db, urlOf("migrated"), log).finally(() => db.destroy());
}

export async function mochaGlobalTeardown() {
  await stopCluster?.();
}

/** Gives the URL of a new database: migrated, or with nothing in it at all. */
export async function newDatabase(template: "migrated" | "template0" = "migrated") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await run(`create database ${name} template ${template}`);
  return urlOf(name);
}
