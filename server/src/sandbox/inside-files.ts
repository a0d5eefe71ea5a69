import { readFileSync } from "node:fs";
import { packageFile } from "../platform/package-files.ts";

/** A file that is used inside sandboxes. */
export function insideFile(name: string): string {
  return packageFile(`server/src/sandbox/inside/${name}`);
}

export function insideText(name: string): string {
  return readFileSync(insideFile(name), "utf8");
}

/** The start of a command that runs a script. Its arguments follow. */
export function bashCommand(script: string): string[] {
  // With a socket for its input, bash would take itself for a remote shell and read the start-up files.
  return ["/bin/bash", "--norc", "-c", script, "bash"];
}
