import { type CheckResult, checkChallenge } from "../challenges/check.ts";
import { findChallengeFolders } from "../challenges/folder.ts";
import { mapOnEachCore, withLocalGrader } from "../challenges/local-grader.ts";
import { describeCheck } from "../challenges/report.ts";
import { readChallenge } from "../challenges/source.ts";
import type { Grader } from "../grading/types.ts";
import { InputError } from "../platform/errors.ts";
import { type JsonOption, plain } from "./client.ts";

export interface CheckOptions extends JsonOption {
  verbose?: boolean;
}

/** `bouts challenges check`. Returns whether every challenge passed. */
export async function checkChallenges(dirs: string[], { json, verbose }: CheckOptions): Promise<boolean> {
  const folders = await findChallengeFolders(dirs);
  const results = await withLocalGrader((grader) =>
    mapOnEachCore(folders, async (dir) => {
      const result = await checkFolder(grader, dir);
      if (!json) console.log(plain(describeCheck(dir, result, verbose)));
      const faults = result.ok ? [] : result.faults;
      const tests = result.ok ? result.record.tests : undefined;
      return {
        dir,
        ok: result.ok,
        faults,
        scores: result.scores,
        tests,
        reports: verbose ? result.reports : undefined,
      };
    }),
  );
  const passed = results.filter(({ ok }) => ok).length;
  if (json) console.log(JSON.stringify(results, undefined, 2));
  else if (results.length > 1) console.log(`${passed} of ${results.length} challenges pass.`);
  return passed === results.length;
}

async function checkFolder(grader: Grader, dir: string): Promise<CheckResult> {
  try {
    return await checkChallenge(grader, await readChallenge(dir));
  } catch (error) {
    if (error instanceof InputError) return { ok: false, faults: [error.message], scores: {}, reports: {} };
    throw error;
  }
}
