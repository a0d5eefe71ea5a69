// Runs the publish check on bundled challenges (all, or the slugs given) and writes their records, which let a
// server add them without checking them again.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { readBundledChallenges, recordFile } from "../server/src/challenges/bundled.ts";
import { checkChallenge } from "../server/src/challenges/check.ts";
import { mapOnEachCore, withLocalGrader } from "../server/src/challenges/local-grader.ts";
import { describeCheck } from "../server/src/challenges/report.ts";

const challenges = await readBundledChallenges(process.argv.slice(2));

await withLocalGrader((grader) =>
  mapOnEachCore(challenges, async ({ source }) => {
    const result = await checkChallenge(grader, source);
    console.log(describeCheck(source.manifest.slug, result));
    if (result.ok) {
      const file = recordFile(source.manifest.slug);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, `${JSON.stringify(result.record, undefined, 2)}\n`);
    } else {
      process.exitCode = 1;
    }
  }),
);
