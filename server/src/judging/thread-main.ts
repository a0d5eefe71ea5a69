// What runs on the judges' thread. It is an entry point of the build.
import type { FileTree } from "../platform/file-tree.ts";
import { createJudge } from "./judge.ts";
import { type JudgingTask, withTelemetry } from "./thread.ts";
import type { Judge, Judgement } from "./types.ts";

let judge: Judge | undefined;

/** A buffer arrives from another thread as plain bytes. */
function asBuffers(tree: ReadonlyMap<string, Uint8Array>): FileTree {
  return new Map(
    Array.from(tree, ([path, bytes]) => [path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)]),
  );
}

export default function judgeOnThread({ models, evidence }: JudgingTask): Promise<Judgement> {
  judge ??= createJudge(models);
  return judge({ ...withTelemetry(evidence), starter: asBuffers(evidence.starter), files: asBuffers(evidence.files) });
}
