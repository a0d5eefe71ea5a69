import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "mocha";
import { writeChallengeFolder } from "../../server/src/challenges/folder.ts";
import { bouts } from "../program.ts";
import { sampleWith, useScratchFolders } from "./sample.ts";

describe("the authoring commands", () => {
  const scratch = useScratchFolders();

  it("make a challenge that passes, and report a broken one beside it", async () => {
    const cwd = await scratch();
    assert.equal((await bouts(["challenges", "new", "mine/good", "--language", "Python"], {}, cwd)).code, 0);
    const alone = await bouts(["challenges", "check", "mine/good", "--verbose"], {}, cwd);
    assert.equal(alone.code, 0);
    assert.match(alone.stdout, /^pass {2}mine\/good {2}3 tests; starter 25\.0, reference 100\.0\n/);
    assert.match(alone.stdout, /starter fails nobody_to_pay_is_refused:\n.*Missing expected rejection/);

    await writeChallengeFolder(join(cwd, "mine/bad"), sampleWith({ "briefing.md": null }));
    const both = await bouts(["challenges", "check", "mine", "--json"], {}, cwd);
    const [bad, good] = JSON.parse(both.stdout);
    assert.deepEqual([both.code, bad.ok, good.ok], [1, false, true]);
    assert.match(bad.faults[0], /briefing\.md is missing/);
  });

  it("list each task that an import skips, and fail if nothing is left", async () => {
    const cwd = await scratch();
    const row = { task_id: "Go/1", entry_point: "f", prompt: "a", canonical_solution: "b", test: "c" };
    await writeFile(join(cwd, "go.jsonl"), JSON.stringify(row));
    const args = ["challenges", "import", "humanevalpack", "go.jsonl", "--task", "write", "--out", "out", "--no-check"];
    const { code, stdout, stderr } = await bouts(args, {}, cwd);
    assert.equal(code, 1);
    assert.match(stdout, /^Skipped Go\/1: .*neither Python nor JavaScript.*\n0 written, 0 unchanged, 1 skipped/);
    assert.match(stderr, /1\/1 tasks/);
  });
});
