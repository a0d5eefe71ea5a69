import { createHash } from "node:crypto";

export function hashText(text) {
  return createHash("sha256").update(text).digest("hex");
}

/** A hash of an object that doesn't depend on the order of its keys. */
export function digest(object) {
  return hashText(JSON.stringify(object, withSortedKeys));
}

function withSortedKeys(_key, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
