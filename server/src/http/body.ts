import type { IncomingMessage } from "node:http";
import { getRawBody } from "raw-body";
import { messageOf, Problem } from "../platform/errors.ts";

const MAX_BODY_MB = 10;
const MAX_DEPTH = 64;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  try {
    return await getRawBody(request, { limit: MAX_BODY_MB * 2 ** 20, length: request.headers["content-length"] });
  } catch (error) {
    // The rest is dropped as it comes, so that the client can finish sending and read the answer.
    request.resume();
    if (error instanceof Error && "status" in error && error.status === 413) {
      const advice = "Send large files in several workspace updates.";
      throw new Problem(
        413,
        "body_too_large",
        `The request body is too large: the limit is ${MAX_BODY_MB} MB. ${advice}`,
      );
    }
    throw new Problem(400, "invalid_request", `The request body was cut short: ${messageOf(error)}. Send it again.`);
  }
}

/** Where the string that opens at `start` closes, or the text's end if it never does. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end !== -1; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** From the text, because parsing millions of brackets, or walking a million fields, takes seconds. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  for (let at = 0; at < json.length && depth <= MAX_DEPTH; at++) {
    const mark = json[at];
    if (mark === '"') at = endOfString(json, at);
    else if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
  }
  return depth > MAX_DEPTH;
}

/** An empty body is no body. */
export function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  try {
    const json = utf8.decode(bytes);
    if (!isTooDeep(json)) return JSON.parse(json);
  } catch (error) {
    throw new Problem(400, "malformed_json", `The request body is not valid JSON in UTF-8: ${messageOf(error)}.`);
  }
  throw new Problem(400, "json_too_deep", `The request body is nested more than ${MAX_DEPTH} deep. Flatten it.`);
}
