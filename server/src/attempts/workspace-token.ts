import type { WorkspaceCaller } from "../platform/api.ts";
import type { Platform } from "../platform/platform.ts";
import type { Secrets } from "../platform/secrets.ts";
import { isOpen } from "./lifecycle.ts";
import { readAttempt } from "./store.ts";

const PURPOSE = "workspace token";

/** Derived from the attempt's id, so it is stored nowhere. */
export function workspaceToken(secrets: Secrets, attemptId: string): string {
  return `${attemptId.replace("att_", "wst_")}_${secrets.sign(PURPOSE, attemptId)}`;
}

/** Finds the attempt that a token opens. A token dies with its attempt. */
export async function readWorkspaceToken(
  { db, secrets, now }: Platform,
  token: string,
): Promise<WorkspaceCaller | undefined> {
  const [, id, signature = ""] = /^wst_([0-9a-z]{26})_(.+)$/.exec(token) ?? [];
  const attemptId = `att_${id}`;
  if (!id || !secrets.verify(PURPOSE, attemptId, signature)) return undefined;
  const attempt = await readAttempt(db, attemptId);
  return attempt && isOpen(attempt, now()) ? { tier: "workspace", attemptId } : undefined;
}
