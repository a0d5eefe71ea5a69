// The judges read all that an agent has sent without a pause, which near the size limits takes seconds. Large evidence
// therefore goes to a thread of its own, and requests and heartbeats go on meanwhile.
import { extname } from "node:path";
import type { Tinypool } from "tinypool";
import { changesBetween } from "../platform/file-tree.ts";
import { createJudge } from "./judge.ts";
import { sum } from "./score.ts";
import type { Evidence, Judgement, JudgeModels } from "./types.ts";

/** Less than this is judged in a few milliseconds, and in tens if it is made to be slow. */
const THREAD_FROM_BYTES = 64 * 1024;
/** A file takes time even if it is empty. */
const BYTES_A_PATH = 100;

/** Evidence with its telemetry as it is stored, so that it is parsed on the thread that judges it. */
export type StoredEvidence = Omit<Evidence, "telemetry"> & { telemetryJson: string | null };

/** The judges of a server. They give the same judgement on either thread. */
export interface Judges {
  judge: (evidence: StoredEvidence) => Promise<Judgement>;
  close: () => Promise<void>;
}

export function withTelemetry({ telemetryJson, ...evidence }: StoredEvidence): Evidence {
  return { ...evidence, telemetry: telemetryJson === null ? undefined : JSON.parse(telemetryJson) };
}

function bytesToRead({ starter, files, deliverables, telemetryJson }: StoredEvidence): number {
  const changed = Array.from(changesBetween(starter, files), ([path, content]) => [content, starter.get(path)]);
  const parts = [...changed.flat(), ...Object.values(deliverables), telemetryJson];
  return changed.length * BYTES_A_PATH + sum(parts.map((part) => part?.length ?? 0));
}

async function startThread(onBroken: () => void): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    // It lies beside this code, in the source and in the build alike.
    filename: new URL(`thread-main${extname(import.meta.filename)}`, import.meta.url),
    minThreads: 1,
    maxThreads: 1,
    // A model judge mostly waits, and needs the thread's event loop to do so.
    concurrentTasksPerWorker: Infinity,
    useAtomics: false,
  });
  // An error with no task to blame, as when the thread's code can't be loaded. The pool would take no more tasks.
  return pool.on("error", () => {
    onBroken();
    pool.destroy().catch(() => {});
  });
}

export function openJudges(models: JudgeModels): Judges {
  const judgeHere = createJudge(models);
  let thread: Promise<Tinypool> | undefined;
  return {
    async judge(evidence) {
      if (bytesToRead(evidence) < THREAD_FROM_BYTES) return judgeHere(withTelemetry(evidence));
      thread ??= startThread(() => (thread = undefined));
      return (await thread).run({ models, evidence });
    },
    async close() {
      await (await thread)?.destroy();
    },
  };
}
