import { messageOf } from "../../server/src/platform/errors.ts";

/** A fault in the spec is told in its own words, without a stack trace. */
export async function runScript(script: () => Promise<void>): Promise<void> {
  try {
    await script();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
