import { SingleBar } from "cli-progress";
import { type ImportOutcome, importTasks } from "../challenges/importers/import-tasks.ts";
import { importerFor } from "../challenges/importers/registry.ts";
import type { ImportOptions } from "../challenges/importers/types.ts";
import { withLocalGrader } from "../challenges/local-grader.ts";
import type { Grader } from "../grading/types.ts";
import { type JsonOption, print } from "./client.ts";

export interface ImportCommandOptions extends ImportOptions, JsonOption {
  out: string;
  check: boolean;
}

/** `bouts challenges import`. Returns false if no task became a challenge, or if a folder was in the way. */
export async function importChallenges(format: string, file: string, options: ImportCommandOptions): Promise<boolean> {
  const { out, check } = options;
  const tasks = await importerFor(format)(file, options);
  const progress = new SingleBar({ format: "{bar} {value}/{total} tasks", noTTYOutput: true, linewrap: true });
  const run = (grader?: Grader): Promise<ImportOutcome[]> => {
    progress.start(tasks.length, 0);
    return importTasks({ tasks, out, grader, onProgress: () => progress.increment() }).finally(() => progress.stop());
  };
  const outcomes = await (check ? withLocalGrader(run) : run());

  const count = (status: ImportOutcome["status"]): number => outcomes.filter((task) => task.status === status).length;
  const ready = count("written") + count("unchanged");
  print(options, outcomes, () =>
    [
      ...outcomes.flatMap((task) => ("reason" in task ? [`Skipped ${task.id}: ${task.reason}`] : [])),
      `${count("written")} written, ${count("unchanged")} unchanged, ${outcomes.length - ready} skipped.`,
      ...(ready > 0 ? [`Publish them with: bouts challenges add ${out}`] : []),
    ].join("\n"),
  );
  return ready > 0 && count("kept") === 0;
}
