import { createHash } from "node:crypto";

/** Equal for two requests that say the same thing, whatever the order of their fields. */
export function fingerprint({ path, body }) {
  const canonical = JSON.stringify(body, Object.keys(body).toSorted());
  return createHash("sha256").update(`${path}\n${canonical}`).digest("hex");
}
