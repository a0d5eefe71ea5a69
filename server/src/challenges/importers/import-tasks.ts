import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import type { Grader } from "../../grading/types.ts";
import { InputError } from "../../platform/errors.ts";
import { changesBetween } from "../../platform/file-tree.ts";
import { checkChallenge } from "../check.ts";
import { readChallengeFolder, writeChallengeFolder } from "../folder.ts";
import { mapOnEachCore } from "../local-grader.ts";
import { parseChallenge } from "../source.ts";
import type { ConvertedTask } from "./types.ts";

export type ImportOutcome =
  | { id: string; status: "written" | "unchanged"; dir: string }
  /** `kept` means that a different folder was in the way, and was left as it is. */
  | { id: string; status: "skipped" | "kept"; reason: string };

export interface ImportRequest {
  tasks: ConvertedTask[];
  out: string;
  /** With a grader, only the tasks that pass the publish check are written. */
  grader?: Grader;
  onProgress?: () => void;
}

/** Writes a folder for each task under `out`. It never changes a folder that is already there. */
export function importTasks({ tasks, out, grader, onProgress }: ImportRequest): Promise<ImportOutcome[]> {
  const slugs = new Set<string>();

  async function importTask(task: ConvertedTask): Promise<ImportOutcome> {
    const { id } = task;
    if ("reason" in task) return { id, status: "skipped", reason: task.reason };
    if (slugs.has(task.slug)) return { id, status: "skipped", reason: "an earlier task has the same id" };
    slugs.add(task.slug);

    const dir = join(out, task.slug);
    if (existsSync(dir)) {
      if (changesBetween(await readChallengeFolder(dir), task.folder).size === 0)
        return { id, status: "unchanged", dir };
      return { id, status: "kept", reason: `${dir} is already there, and differs. Remove it, or give another --out` };
    }
    const reason = await faultOf(task, grader);
    if (reason) return { id, status: "skipped", reason };

    // An interrupted import must not leave half a challenge, which the next would take for an edited one.
    const draft = join(out, `.${randomUUID()}`);
    await writeChallengeFolder(draft, task.folder);
    await rename(draft, dir);
    return { id, status: "written", dir };
  }

  return mapOnEachCore(tasks, (task) => importTask(task).finally(onProgress));
}

async function faultOf(task: Extract<ConvertedTask, { slug: string }>, grader?: Grader): Promise<string | undefined> {
  try {
    const source = parseChallenge(task.folder, task.slug);
    // The record isn't kept, so there is no need to wait out a starter's endless loops.
    const result = grader && (await checkChallenge(grader, source, { patienceMs: 0 }));
    return result && !result.ok ? `it fails the publish check. ${result.faults[0]}` : undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
