import type { Platform } from "../platform/platform.ts";
import { setAsideCredentials, updateCredentials, type Credentials } from "./credentials.ts";
import { createKey, hasKeys } from "./keys.ts";

/** On an arena's first start, makes an admin key and an agent key. They are on disk before they commit. */
export async function makeFirstKeys({ db, settings, now }: Platform): Promise<Credentials | undefined> {
  if (await hasKeys(db)) return undefined;
  return db.transaction(async (trx) => {
    const admin = await createKey(trx, { tier: "admin", name: "operator" }, now(), settings.adminKey);
    const agent = await createKey(trx, { tier: "agent", name: "first-agent", owner: admin.owner_id }, now());
    const credentials = { admin_key: admin.key, agent_key: agent.key, agent_id: agent.agent_id };
    setAsideCredentials(settings.dataFolder);
    updateCredentials(settings.dataFolder, credentials);
    return credentials;
  });
}
