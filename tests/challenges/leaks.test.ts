import assert from "node:assert/strict";
import { createPatch } from "diff";
import { describe, it } from "mocha";
import { findLeaks } from "../../server/src/challenges/leaks.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { sampleWith, textOf } from "./sample.ts";

const SOLUTION = "reference/files/src/bill.js";

const leaksOf = (changes: Record<string, string>) => findLeaks(parseChallenge(sampleWith(changes), "bill")).join("\n");

describe("leaks into the starter", () => {
  for (const path of [SOLUTION, "hidden/bill.test.ts", "hidden/rubric.yaml", "reference/deliverables/root-cause.md"]) {
    it(`finds a respaced copy of ${path}`, () => {
      const copy = `// old\r\n${textOf(path).replaceAll("\n", "\r\n\t")}`;
      assert.ok(leaksOf({ "workspace/old.txt": copy }).startsWith(`workspace/old.txt holds a copy of ${path},`));
    });
  }

  it("finds the solution in the briefing", () => {
    assert.match(leaksOf({ "briefing.md": `# Hint\n${textOf(SOLUTION)}` }), /^briefing\.md holds a copy of reference/);
  });

  it("finds the solution as a patch, but allows the patch that caused the fault", () => {
    const [faulty, fixed] = [textOf("workspace/src/bill.js"), textOf(SOLUTION)];
    assert.match(leaksOf({ "workspace/a.diff": createPatch("bill.js", faulty, fixed) }), /solution as a patch/);
    assert.equal(leaksOf({ "workspace/a.diff": createPatch("bill.js", fixed, faulty) }), "");
  });

  it("allows a fix that only deletes lines", () => {
    assert.equal(leaksOf({ "workspace/src/bill.js": `${textOf(SOLUTION)}process.exit();` }), "");
  });
});
