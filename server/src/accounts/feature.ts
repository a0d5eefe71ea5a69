import type { Quota } from "../../../generated/types.ts";
import type { KeyCaller } from "../platform/api.ts";
import { readPage } from "../platform/cursors.ts";
import type { Feature, Platform } from "../platform/platform.ts";
import { changeKey, createKey, KEYS_CHANGED, listKeys, presentKey, readKeyWithAgent } from "./keys.ts";

export function accountsFeature(
  { secrets, signals, now }: Platform,
  quotaOf: (caller: KeyCaller) => Promise<Quota | undefined>,
): Feature<"getMe" | "createKey" | "listKeys" | "updateKey" | "revokeKey"> {
  return {
    handlers: {
      async getMe({ db, caller }) {
        const row = await readKeyWithAgent(db, caller.keyId);
        return { ...presentKey(row), agent_name: row.agent_name ?? undefined, quota: await quotaOf(caller) };
      },

      createKey: ({ trx, body }) => createKey(trx, body, now()),

      async listKeys({ db, params: { cursor, limit } }) {
        const { rows, next_cursor } = await readPage(secrets, {
          list: "keys",
          cursor,
          limit,
          fetch: (after, count) => listKeys(db, after, count),
          positionOf: (row) => row.id,
        });
        return { keys: rows.map(presentKey), next_cursor };
      },

      async updateKey({ trx, params, body }) {
        await signals.send(trx, KEYS_CHANGED);
        return presentKey(await changeKey(trx, params.key_id, { rateLimits: body.rate_limits }));
      },

      async revokeKey({ trx, params }) {
        await signals.send(trx, KEYS_CHANGED);
        return presentKey(await changeKey(trx, params.key_id, { revokedAt: now() }));
      },
    },
  };
}
