// The judges read all that an agent has sent without a pause, which near the size limits takes seconds. Large evidence
// therefore goes to a thread of its own, and requests and heartbeats go on meanwhile.
import type { Tinypool } from "tinypool";
import { changesBetween } from "../platform/file-tree.ts";
import { packageFile } from "../platform/package-files.ts";
import { createJudge } from "./judge.ts";
import { sum } from "./score.ts";
import type { Evidence, Judge, JudgeModels } from "./types.ts";

/** Less than this is judged in a few milliseconds, and in tens if it is made to be slow. */
const THREAD_FROM_BYTES = 64 * 1024;
/** A file takes time even if it is empty. */
const BYTES_A_PATH = 100;

/** What goes to the thread. Its files arrive as plain bytes. Text crosses far quicker than the objects in it would. */
export interface Brief {
  models: JudgeModels;
  evidence: Omit<Evidence, "telemetry">;
  telemetryJson: string | undefined;
}

function bytesToRead({ evidence: { starter, files, deliverables }, telemetryJson = "" }: Brief): number {
  const changed = Array.from(changesBetween(starter, files), ([path, content]) => [content, starter.get(path)]);
  const parts = [...changed.flat(), ...Object.values(deliverables), telemetryJson];
  return changed.length * BYTES_A_PATH + sum(parts.map((part) => part?.length ?? 0));
}

async function startThread(): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: packageFile("dist/judge-thread.js"),
    minThreads: 1,
    maxThreads: 1,
    // A model judge mostly waits, and needs the thread's event loop to do so.
    concurrentTasksPerWorker: Infinity,
    useAtomics: false,
  });
}

/** The judges of a server. They give the same judgement on either thread. */
export function openJudges(models: JudgeModels): { judge: Judge; close: () => Promise<void> } {
  const judgeHere = createJudge(models);
  let thread: Promise<Tinypool> | undefined;
  return {
    async judge(whole) {
      const { telemetry, ...evidence } = whole;
      const brief: Brief = { models, evidence, telemetryJson: JSON.stringify(telemetry) };
      if (bytesToRead(brief) < THREAD_FROM_BYTES) return judgeHere(whole);
      return (await (thread ??= startThread())).run(brief);
    },
    async close() {
      await (await thread)?.destroy();
    },
  };
}
