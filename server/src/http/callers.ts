import type { Operation } from "../../../generated/operations.ts";
import { createKeyReader } from "../accounts/keys.ts";
import { readWorkspaceToken } from "../attempts/workspace-token.ts";
import type { Caller } from "../platform/api.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";

/** Finds who sent an `Authorization` header, and refuses those whom the operation isn't for. */
export type Gate = (authorization: string, rule: Pick<Operation, "tiers" | "anonymous">) => Promise<Caller | undefined>;

export function createGate(platform: Platform): Gate {
  const readKey = createKeyReader(platform);
  return async (authorization, { tiers, anonymous }) => {
    if (authorization === "") {
      if (anonymous && platform.settings.anonymous) return undefined;
      throw new Problem(401, "missing_key", "This needs an API key. Send it as `Authorization: Bearer KEY`.");
    }
    const key = /^bearer +(\S{1,200})$/i.exec(authorization)?.[1];
    const caller = key && (await (key.startsWith("wst_") ? readWorkspaceToken(platform, key) : readKey(key)));
    if (!caller) {
      const detail = "The API key is unknown, revoked or expired. Send a valid one as `Authorization: Bearer KEY`.";
      throw new Problem(401, "invalid_key", detail);
    }
    if (!tiers.includes(caller.tier)) {
      const detail = `This needs a key of the tier ${tiers.join(" or ")}, and the tier of this key is ${caller.tier}.`;
      throw new Problem(403, "wrong_tier", detail);
    }
    return caller;
  };
}
