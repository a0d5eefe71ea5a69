import { hash } from "node:crypto";
import { messageOf, Problem } from "../platform/errors.ts";

const MAX_DEPTH = 64;
const MAX_MEMBERS = 200_000;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Where the string that opens at `start` closes, or the text's end if it never does. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end !== -1; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** From the text, because parsing millions of tiny values takes seconds, and a hundred times their size in memory. */
function refuseOversized(json: string): void {
  let [depth, members, isMemberDue] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const mark = json[at] ?? "";
    if (mark <= " ") continue;
    if (mark === "]" || mark === "}") depth--;
    else if (isMemberDue && ++members > MAX_MEMBERS) {
      const detail = `The request body's lists and objects hold more than ${MAX_MEMBERS} items and fields in all.`;
      throw new Problem(413, "body_too_large", `${detail} Send fewer, such as only the latest telemetry.`);
    }
    const opens = mark === "[" || mark === "{";
    if (opens && ++depth > MAX_DEPTH) {
      throw new Problem(400, "json_too_deep", `The request body is nested more than ${MAX_DEPTH} deep. Flatten it.`);
    }
    isMemberDue = opens || mark === ",";
    if (mark === '"') at = endOfString(json, at);
  }
}

/** An empty body is no body. */
export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) return undefined;
  try {
    const json = utf8.decode(bytes);
    refuseOversized(json);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(400, "malformed_json", `The request body is not valid JSON in UTF-8: ${messageOf(error)}.`);
  }
}

export interface ParsedBody {
  body: unknown;
  /** Tells a repeat of a request from another with the same `Idempotency-Key`. */
  hash: string;
}

export function parseAndHash(bytes: Uint8Array): ParsedBody {
  return { body: parseJson(bytes), hash: hash("sha256", bytes) };
}
