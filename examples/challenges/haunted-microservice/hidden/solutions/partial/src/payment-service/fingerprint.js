import { createHash } from "node:crypto";

function sortFields(_name, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for two requests that say the same thing, whatever the order of their fields. */
export function fingerprint({ path, body }) {
  const canonical = JSON.stringify(body, sortFields);
  return createHash("sha256").update(`${path}\n${canonical}`).digest("hex");
}
