import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 0.25;
const SLICE_BYTES = 512 * 1024;

/** For long calculations: `if (turn.isOver()) await turn.next()` between steps lets requests and scoring go on. */
export function takeTurns(): { isOver(): boolean; next(): Promise<void> } {
  let began = performance.now();
  return {
    isOver: () => performance.now() - began > TURN_MS,
    async next() {
      await nextTurn();
      began = performance.now();
    },
  };
}

async function forEachSlice(buffers: Iterable<Buffer>, use: (slice: Buffer) => unknown): Promise<void> {
  const turn = takeTurns();
  for (const buffer of buffers) {
    for (let start = 0; start < buffer.length; start += SLICE_BYTES) {
      if (turn.isOver()) await turn.next();
      use(buffer.subarray(start, start + SLICE_BYTES));
    }
  }
}

/** Like `Buffer.concat`, but a lone buffer is given as it is. */
export async function joinInTurns(buffers: Buffer[]): Promise<Buffer> {
  if (buffers.length === 1 && buffers[0]) return buffers[0];
  const whole = Buffer.alloc(buffers.reduce((total, { length }) => total + length, 0));
  let filled = 0;
  await forEachSlice(buffers, (slice) => (filled += slice.copy(whole, filled)));
  return whole;
}

/** SHA-256, in hexadecimal. */
export async function hashInTurns(buffers: Iterable<Buffer>): Promise<string> {
  const hash = createHash("sha256");
  await forEachSlice(buffers, (slice) => hash.update(slice));
  return hash.digest("hex");
}
