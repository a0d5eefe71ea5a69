import { existsSync } from "node:fs";
import { join } from "node:path";
import type { NewApiKey } from "../../../generated/types.ts";
import { openCluster } from "../platform/cluster.ts";
import { openDatabase } from "../platform/database.ts";
import { InputError, messageOf } from "../platform/errors.ts";
import { createLog } from "../platform/log.ts";
import { readSettings } from "../platform/settings.ts";
import { updateCredentials } from "./credentials.ts";
import { createKey } from "./keys.ts";

async function addAdminKey(databaseUrl: string): Promise<NewApiKey> {
  const db = openDatabase(databaseUrl, createLog("silent"));
  try {
    return await db.transaction((trx) => createKey(trx, { tier: "admin", name: "recovered" }, new Date()));
  } catch (error) {
    throw new InputError(`Can't add a key: ${messageOf(error)}. Check that DATABASE_URL names an arena's database.`);
  } finally {
    await db.destroy();
  }
}

/** Works whether or not a server is running. The private cluster's local commands use the new key from then on. */
export async function recoverAdminKey(env: NodeJS.ProcessEnv): Promise<NewApiKey> {
  const { databaseUrl, dataFolder } = readSettings(env);
  if (databaseUrl) return addAdminKey(databaseUrl);
  if (!existsSync(join(dataFolder, "postgres"))) {
    throw new InputError(
      `There is no arena in ${dataFolder}. Set BOUTS_DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const cluster = await openCluster(dataFolder, "join");
  try {
    const key = await addAdminKey(cluster.url);
    updateCredentials(dataFolder, { admin_key: key.key });
    return key;
  } finally {
    await cluster.stop();
  }
}
