import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { makeDataFolder, writePrivateFile } from "../platform/data-folder.ts";
import { InputError, messageOf } from "../platform/errors.ts";

/** What client commands on the server's own machine need. It is kept in the data folder, for its owner alone. */
export interface Credentials {
  url?: string;
  admin_key?: string;
  agent_key?: string;
  agent_id?: string;
}

export function credentialsFile(dataFolder: string): string {
  return join(dataFolder, "credentials.json");
}

export function readCredentials(dataFolder: string): Credentials {
  const file = credentialsFile(dataFolder);
  try {
    return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
  } catch (error) {
    throw new InputError(
      `Can't read ${file}: ${messageOf(error)}. Mend it, or remove it and run "bouts keys recover".`,
    );
  }
}

export function updateCredentials(dataFolder: string, change: Credentials): void {
  makeDataFolder(dataFolder);
  const credentials = { ...readCredentials(dataFolder), ...change };
  writePrivateFile(credentialsFile(dataFolder), `${JSON.stringify(credentials, null, 2)}\n`, "replace");
}

/** The keys of another database that this data folder was used with are nowhere else, so they aren't overwritten. */
export function setAsideCredentials(dataFolder: string): void {
  const file = credentialsFile(dataFolder);
  if (existsSync(file)) renameSync(file, join(dataFolder, `credentials-before-${Date.now()}.json`));
}
