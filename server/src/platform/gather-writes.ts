import type { Writable } from "node:stream";

/** Makes all that is written to a stream in this turn leave in one write, in order. */
export function gatherWrites(stream: Writable): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}
