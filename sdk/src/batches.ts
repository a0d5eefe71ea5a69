import type { FileChange } from "../../generated/types.ts";
import { BoutsError } from "./errors.ts";

/** The server's 10 MB, less some room for what surrounds the files. */
export const REQUEST_BYTES = 10 * 2 ** 20 - 1024;

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Splits changes so that each part fits in a request. Deletions come first: they make room, and free paths. */
export function inBatches(changes: FileChange[], maxBytes = REQUEST_BYTES): FileChange[][] {
  const batches: FileChange[][] = [];
  let room = 0;
  for (const change of changes.toSorted((a, b) => Number(b.delete ?? false) - Number(a.delete ?? false))) {
    const bytes = jsonBytes(change) + 1;
    if (bytes > maxBytes) {
      const size = `${(bytes / 2 ** 20).toFixed(1)} MB as JSON, and a request holds 10 MB`;
      const message = `${JSON.stringify(change.path)} is ${size}. Delete or split it, or send it over SFTP.`;
      throw new BoutsError(message, { code: "file_too_large" });
    }
    if (bytes > room) {
      batches.push([]);
      room = maxBytes;
    }
    batches.at(-1)?.push(change);
    room -= bytes;
  }
  return batches;
}
