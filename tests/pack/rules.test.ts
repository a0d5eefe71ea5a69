import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { checkChallenge } from "../../server/src/challenges/check.ts";
import { withLocalGrader } from "../../server/src/challenges/local-grader.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { sampleWith, textOf } from "../challenges/sample.ts";
import { challengeFaults } from "./challenge-rules.ts";

describe("the pack's rules", () => {
  it("find what a challenge that only passes the publish check lacks", async () => {
    const [starter, solution] = [textOf("workspace/src/bill.js"), textOf("reference/files/src/bill.js")];
    const farBelow = "\n".repeat(10);
    const folder = sampleWith({
      "workspace/src/bill.js": starter + farBelow,
      "reference/files/src/bill.js": `${solution}${farBelow}// Tidied up.\n`,
      "reference/deliverables/root-cause.md": "It works now.",
      "hidden/solutions/naive/src/bill.js": starter,
      "hidden/solutions/partial/src/bill.js": solution.replace("RangeError", "Error"),
      "hidden/solutions/hardcoded/src/bill.js": solution,
    });
    const source = parseChallenge(folder, "bill");
    const faults = await withLocalGrader(async (grader, host) => {
      const check = await checkChallenge(grader, source);
      assert.ok(check.ok);
      const committed = { ...check.record, tests: check.record.tests.map((test) => ({ ...test, starterFails: true })) };
      return challengeFaults({ grader, host, source, check, committed });
    });
    const expected = [
      /record is missing or out of date/,
      /has 3 hidden tests/,
      /must gain under 10 points/,
      /visible tests fail on the naive solution/,
      /hunk at src\/bill\.js:13 fails no test/,
      /write-up scores \d+ in strategy/,
    ];
    assert.equal(faults.length, expected.length, faults.join("\n"));
    for (const [index, fault] of expected.entries()) assert.match(faults[index], fault);
  });
});
