import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";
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

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** An empty body is no body. */
export function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new Problem(400, "malformed_json", `The request body is not valid JSON in UTF-8: ${messageOf(error)}.`);
  }
  if (isTooDeep(value, 1)) {
    throw new Problem(400, "json_too_deep", `The request body is nested more than ${MAX_DEPTH} deep. Flatten it.`);
  }
  return value;
}
