import { Refusal } from "./refusal.js";

export const MAX_SIZE = 65_536;

export function documentName(url) {
  const match = /^\/documents\/([^/?]+)(\?|$)/.exec(url);
  if (!match) throw new Refusal(404, "No such path");
  try {
    return decodeURIComponent(match[1]);
  } catch {
    throw new Refusal(400, "The name isn't properly percent-encoded");
  }
}

/** Reads the whole body, but stops keeping it once it is over the limit. */
export async function readBody(incoming) {
  let body = Buffer.alloc(0);
  for await (const chunk of incoming) {
    if (body.length <= MAX_SIZE) body = Buffer.concat([body, chunk]);
  }
  return body;
}
