/** `undefined` for anything that isn't JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Mends half a surrogate pair, which cutting a text can leave and which endpoints and Postgres refuse. */
export function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}

const MAX_ARGUMENT_DEPTH = 64;

/**
 * Whether a tool's arguments can be read and sent back. Deep nesting overflows the stack, the providers refuse keys that
 * reach a prototype, and endpoints refuse half a surrogate pair. Each would make the model's mistake look like an outage.
 */
export function isTame(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return !/\p{Cs}/u.test(value);
  if (typeof value !== "object" || value === null) return true;
  return (
    depth < MAX_ARGUMENT_DEPTH &&
    Object.entries(value).every(([key, inner]) => {
      const reachesPrototype = key === "__proto__" || (key === "constructor" && typeof inner === "object");
      return !reachesPrototype && isTame(key) && isTame(inner, depth + 1);
    })
  );
}
