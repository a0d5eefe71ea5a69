import { createHash } from "node:crypto";

export function hashText(text) {
  return createHash("sha256").update(text).digest("hex");
}

/** A hash of an object that doesn't depend on the order of its keys. */
export function digest(object) {
  return hashText(JSON.stringify(object, Object.keys(object).sort()));
}
