import { crc32 } from "node:zlib";
import type { Random, Submission } from "bouts/test";

export type Step = [action: string, ...args: unknown[]];
export type Row = [payload: string, state: string, attempts: number];
export type Files = Record<string, Uint8Array>;
export interface Context {
  submission: Submission;
  random: Random;
}
export interface Run {
  finished: unknown[];
  after: unknown[];
}

export const OPEN: Step = ["open"];
export const JOBS: Step = ["jobs"];
export const LEASE: Step = ["lease"];
export const COMPACT: Step = ["compact"];
export const REBOOT: Step[] = [["cut_power", "lost", "none"], OPEN];
export const SMALL_SEGMENTS = { segment_bytes: 150 };

export const payloads = (random: Random, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${random.word(random.int(4, 12))}-${index}`);
export const enqueue = (names: string[]): Step[] => names.map((name) => ["enqueue", name]);
export const finish = (names: string[]): Step[] => names.flatMap((name): Step[] => [LEASE, ["ack", name, 1]]);
export const ready = (names: string[]): Row[] => names.map((name) => [name, "ready", 0]);

/** What each step returned. */
export async function play({ submission, random }: Context, steps: Step[], config = {}): Promise<unknown[]> {
  const depot = await submission.driver("depot.py");
  return depot.call<unknown[]>("play", config, random.int(0, 1e9), steps);
}

/** The jobs on a new machine after the steps. */
export async function jobsAfter(context: Context, steps: Step[], config = {}): Promise<unknown> {
  return (await play(context, [OPEN, ...steps, JOBS], config)).at(-1);
}

export async function crashEverywhere(
  { submission, random }: Context,
  script: { before: Step[]; during: Step[]; after: Step[] },
  config = {},
): Promise<Run[]> {
  const depot = await submission.driver("depot.py");
  return depot.call<Run[]>("crash_everywhere", config, random.int(0, 1e9), script.before, script.during, script.after);
}

export function frame(record: object): Buffer {
  const body = Buffer.from(JSON.stringify(record));
  const header = Buffer.alloc(8);
  header.writeUInt32BE(body.length);
  header.writeUInt32BE(crc32(body), 4);
  return Buffer.concat([header, body]);
}

export const enqueued = (id: number, payload: string): Buffer =>
  frame({ op: "enqueue", id, payload, key: null, at: 1_741_000_000 });

export const snapshotOf = (through: number, names: string[]): Buffer =>
  frame({
    through,
    jobs: names.map((payload, index) => ({
      id: index + 1,
      payload,
      key: payload,
      at: 1_741_000_000,
      attempts: 0,
      held: false,
      due: 0,
    })),
  });
