import { Refusal } from "./refusal.js";

export const MAX_SIZE = 65_536;

export function documentName(url) {
  const match = /^\/documents\/([^/?]+)(\?|$)/.exec(url);
  if (!match) throw new Refusal(404, "No such path");
  return match[1];
}

/** Reads the whole body, but stops keeping it once it is over the limit. */
export async function readBody(incoming) {
  let body = "";
  for await (const chunk of incoming) {
    if (body.length <= MAX_SIZE) body += chunk;
  }
  return body;
}
