import { readFileSync } from "node:fs";
import { packageFile } from "../platform/package-files.ts";

/** A file that is used inside sandboxes. */
export function insideFile(name: string): string {
  return packageFile(`server/src/sandbox/inside/${name}`);
}

/** The start of a command that runs one of the scripts. Its arguments follow. */
export function scriptCommand(name: string): string[] {
  // With a socket for its input, bash would take itself for a remote shell and read the start-up files.
  return ["/bin/bash", "--norc", "-c", readFileSync(insideFile(name), "utf8"), "bash"];
}
