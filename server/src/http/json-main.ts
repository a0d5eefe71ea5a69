// What runs on the thread that parses large request bodies. It is an entry point of the build.
import { Problem } from "../platform/errors.ts";
import { parseAndHash, type ParsedBody } from "./json.ts";

/** An error that is thrown to another thread loses its class. */
export type Outcome = ParsedBody | Pick<Problem, "status" | "code" | "message">;

export default function parseOnThread(bytes: Uint8Array): Outcome {
  try {
    return parseAndHash(bytes);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { status: error.status, code: error.code, message: error.message };
  }
}
