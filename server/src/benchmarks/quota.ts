import type { Quota } from "../../../generated/types.ts";
import type { KeyCaller } from "../platform/api.ts";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";

export async function runQuota(_db: Db, _platform: Platform, _caller: KeyCaller): Promise<Quota | undefined> {
  return undefined;
}
