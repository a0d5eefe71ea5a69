import { BoutsError } from "../../../sdk/src/errors.ts";
import { InputError, PlatformFault } from "../platform/errors.ts";
import { plain } from "./client.ts";

/** Prints the error that ended a program. Only one that nobody foresaw comes with its stack. */
export function reportFailure(error: unknown): void {
  const isExpected = error instanceof InputError || error instanceof PlatformFault || error instanceof BoutsError;
  console.error(isExpected ? `bouts: ${plain(error.message)}` : error);
  process.exitCode = 1;
}
