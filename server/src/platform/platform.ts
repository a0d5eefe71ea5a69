import type { HandlersOf, Handlers } from "./api.ts";
import type { Chore } from "./chores.ts";
import type { Db } from "./database.ts";
import type { Lane } from "./jobs.ts";
import type { Log } from "./log.ts";
import type { Secrets } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import type { Signals } from "./signals.ts";

/** What every feature may depend on. */
export interface Platform {
  settings: Settings;
  db: Db;
  signals: Signals;
  secrets: Secrets;
  log: Log;
  now: () => Date;
  /** Where clients reach this arena, with no slash at the end. */
  publicUrl: () => string;
}

/** What a feature adds to a server: handlers to an API node, and the rest to a worker. */
export interface Feature<Id extends keyof Handlers> {
  handlers: HandlersOf<Id>;
  lanes?: Lane[];
  chores?: Chore[];
}
