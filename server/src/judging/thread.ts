// The judges read all that an agent has sent without a pause, which near the size limits takes seconds. Large evidence
// therefore goes to a thread of its own, and requests and heartbeats go on meanwhile.
import { changesBetween } from "../platform/file-tree.ts";
import { openThread } from "../platform/thread.ts";
import { createJudge } from "./judge.ts";
import { sum } from "./score.ts";
import type { Evidence, Judgement, JudgeModels } from "./types.ts";

/** Less than this is judged in a few milliseconds, and in tens if it is made to be slow. */
const THREAD_FROM_BYTES = 64 * 1024;
/** A file takes time even if it is empty. */
const BYTES_A_PATH = 100;

/** Evidence with its telemetry as it is stored, so that it is parsed on the thread that judges it. */
export type StoredEvidence = Omit<Evidence, "telemetry"> & { telemetryJson: string | null };

export interface JudgingTask {
  models: JudgeModels;
  evidence: StoredEvidence;
}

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

export function openJudges(models: JudgeModels): Judges {
  const judgeHere = createJudge(models);
  const thread = openThread<JudgingTask, Judgement>(import.meta, "thread-main");
  return {
    judge: async (evidence) =>
      bytesToRead(evidence) < THREAD_FROM_BYTES ? judgeHere(withTelemetry(evidence)) : thread.run({ models, evidence }),
    close: () => thread.close(),
  };
}
