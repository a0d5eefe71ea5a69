// What runs on the judges' thread. It is built as dist/judge-thread.js.
import type { FileTree } from "../platform/file-tree.ts";
import { createJudge } from "./judge.ts";
import type { Brief } from "./thread.ts";
import type { Judge, Judgement } from "./types.ts";

let judge: Judge | undefined;

function asBuffers(tree: ReadonlyMap<string, Uint8Array>): FileTree {
  return new Map(
    Array.from(tree, ([path, bytes]) => [path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)]),
  );
}

export default function judgeBrief({ models, evidence, telemetryJson }: Brief): Promise<Judgement> {
  judge ??= createJudge(models);
  return judge({
    ...evidence,
    starter: asBuffers(evidence.starter),
    files: asBuffers(evidence.files),
    telemetry: telemetryJson && JSON.parse(telemetryJson),
  });
}
