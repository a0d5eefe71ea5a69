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
