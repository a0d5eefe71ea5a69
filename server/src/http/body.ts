import type { Request } from "koa";
import { getRawBody } from "raw-body";
import { messageOf, Problem } from "../platform/errors.ts";
import { openThread } from "../platform/thread.ts";
import type { Outcome } from "./json-main.ts";
import { parseAndHash, type ParsedBody } from "./json.ts";

const MAX_BODY_MB = 10;
/** Less than this is parsed in a few milliseconds. The largest body takes tens, for which no read should wait. */
const THREAD_FROM_BYTES = 256 * 1024;

const thread = openThread<Uint8Array, Outcome>(import.meta, "json-main");

export async function readBody({ req: request }: Request): Promise<Buffer> {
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

/** Large bytes move to the thread, and are empty afterwards. */
export async function parseBody(bytes: Buffer): Promise<ParsedBody> {
  if (bytes.length < THREAD_FROM_BYTES) return parseAndHash(bytes);
  const outcome = await thread.run(bytes, bytes.buffer instanceof ArrayBuffer ? [bytes.buffer] : []);
  if ("hash" in outcome) return outcome;
  throw new Problem(outcome.status, outcome.code, outcome.message);
}
