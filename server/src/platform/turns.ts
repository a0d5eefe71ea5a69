import { createHash } from "node:crypto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const TURN_MS = 0.25;
const RESTFUL_TURN_MS = 0.5;
const REST_MS = 1;
const SLICE_BYTES = 512 * 1024;

/** For long calculations: `if (turn.isOver()) await turn.next()` between steps lets requests and scoring go on. */
export interface Turns {
  isOver(): boolean;
  next(): Promise<void>;
}

function turnsOf(turnMs: number, pause: () => Promise<unknown>): Turns {
  let began = performance.now();
  return {
    isOver: () => performance.now() - began > turnMs,
    async next() {
      await pause();
      began = performance.now();
    },
  };
}

export function takeTurns(): Turns {
  return turnsOf(TURN_MS, nextTurn);
}

/** For work that takes seconds and can wait. A process that never rests is the last that a busy host gives a core to. */
export function takeTurnsAndRest(): Turns {
  return turnsOf(RESTFUL_TURN_MS, () => sleep(REST_MS));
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

export async function copyInTurns(buffers: Buffer[], target: Buffer): Promise<Buffer> {
  let filled = 0;
  await forEachSlice(buffers, (slice) => (filled += slice.copy(target, filled)));
  return target;
}

/** Like `Buffer.concat`, but a lone buffer is given as it is. */
export async function joinInTurns(buffers: Buffer[]): Promise<Buffer> {
  if (buffers.length === 1 && buffers[0]) return buffers[0];
  return copyInTurns(buffers, Buffer.alloc(buffers.reduce((total, { length }) => total + length, 0)));
}

/** SHA-256, in hexadecimal. */
export async function hashInTurns(buffers: Iterable<Buffer>): Promise<string> {
  const hash = createHash("sha256");
  await forEachSlice(buffers, (slice) => hash.update(slice));
  return hash.digest("hex");
}
