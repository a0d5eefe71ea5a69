// Holds the bundled challenges (all, or the slugs given) to the standard pack's rules.
import { readBundledChallenges } from "../../server/src/challenges/bundled.ts";
import { checkChallenge } from "../../server/src/challenges/check.ts";
import { mapOnEachCore, withLocalGrader } from "../../server/src/challenges/local-grader.ts";
import { describeCheck } from "../../server/src/challenges/report.ts";
import { challengeFaults } from "./challenge-rules.ts";
import { packagingFaults, spreadFaults } from "./pack-rules.ts";

const slugs = process.argv.slice(2);
const challenges = await readBundledChallenges(slugs);

const passes = await withLocalGrader((grader, host) =>
  mapOnEachCore(challenges, async ({ source, record }) => {
    const check = await checkChallenge(grader, source);
    const faults = check.ok ? await challengeFaults({ grader, host, source, committed: record, check }) : check.faults;
    console.log(describeCheck(source.manifest.slug, faults.length > 0 ? { ...check, ok: false, faults } : check));
    return faults.length === 0;
  }),
);

const sources = challenges.map(({ source }) => source);
const packFaults = slugs.length > 0 ? [] : [...spreadFaults(sources), ...(await packagingFaults(sources))];
for (const fault of packFaults) console.log(`FAIL  ${fault}`);
console.log(`${passes.filter(Boolean).length} of ${passes.length} challenges meet the pack's rules.`);
if (packFaults.length > 0 || passes.includes(false)) process.exitCode = 1;
