import { randomFillSync } from "node:crypto";
import { monotonicFactory } from "ulid";

const entropy = new Uint8Array(4096);
let used = entropy.length;

// The library's own source of randomness makes a system call for each character.
function randomFraction(): number {
  if (used === entropy.length) {
    randomFillSync(entropy);
    used = 0;
  }
  return (entropy[used++] ?? 0) / 256;
}

const nextUlid = monotonicFactory(randomFraction);

/** Ids sort by the time they were made. They are names, not secrets. */
export function newId(prefix: string): string {
  return `${prefix}_${nextUlid().toLowerCase()}`;
}
