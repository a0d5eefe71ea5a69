import { isKeyLive } from "../accounts/keys.ts";
import type { WorkspaceCaller } from "../platform/api.ts";
import type { Platform } from "../platform/platform.ts";
import type { Secrets } from "../platform/secrets.ts";
import { isOpen } from "./lifecycle.ts";
import { readAttempt } from "./store.ts";

const PURPOSE = "workspace token";

/** Names the attempt and the key that was given the token, and is signed, so it is stored nowhere. */
export function workspaceToken(secrets: Secrets, attemptId: string, keyId: string): string {
  const names = `${attemptId.replace("att_", "wst_")}${keyId.replace("key_", "")}`;
  return `${names}_${secrets.sign(PURPOSE, names)}`;
}

/** Finds the attempt that a token opens. A token dies with its attempt, and with its key. */
export async function readWorkspaceToken(
  { db, secrets, now }: Pick<Platform, "db" | "now" | "secrets">,
  token: string,
): Promise<WorkspaceCaller | undefined> {
  const [, names, attemptPart, keyPart, signature = ""] = /^(wst_([0-9a-z]{26})([0-9a-z]{26}))_(.+)$/.exec(token) ?? [];
  if (!names || !secrets.verify(PURPOSE, names, signature)) return undefined;
  const [attempt, isLive] = await Promise.all([readAttempt(db, `att_${attemptPart}`), isKeyLive(db, `key_${keyPart}`)]);
  return attempt && isLive && isOpen(attempt, now()) ? { tier: "workspace", attemptId: attempt.id } : undefined;
}
