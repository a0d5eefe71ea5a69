import assert from "node:assert/strict";
import { mkdir, readFile, symlink, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "mocha";
import { findChallengeFolders, readChallengeFolder, writeChallengeFolder } from "../../server/src/challenges/folder.ts";
import { scaffoldChallenge } from "../../server/src/challenges/scaffold.ts";
import { MAX_TREE_BYTES, MAX_TREE_FILES } from "../../server/src/platform/file-tree.ts";
import { sample, sampleWith, useScratchFolders } from "./sample.ts";

describe("challenge folders", () => {
  const scratch = useScratchFolders();

  async function saved(folder = sample) {
    const dir = await scratch();
    await writeChallengeFolder(dir, folder);
    return dir;
  }

  it("finds the challenges in a folder of them, in natural order and once each", async () => {
    const root = await scratch();
    const [two, ten] = [join(root, "task-2"), join(root, "task-10")];
    for (const dir of [ten, two, join(root, ".draft")]) await writeChallengeFolder(dir, sample);
    await mkdir(join(root, "notes"));
    assert.deepEqual(await findChallengeFolders([root, ten]), [two, ten]);
  });

  it("doesn't pass over a challenge that has lost its manifest", async () => {
    const root = await scratch();
    await writeChallengeFolder(join(root, "broken"), sampleWith({ "challenge.yaml": null }));
    assert.deepEqual(await findChallengeFolders([root]), [join(root, "broken")]);
  });

  it("names a folder that is missing or holds no challenge", async () => {
    const root = await scratch();
    await assert.rejects(findChallengeFolders([root]), /has no challenge\.yaml/);
    await assert.rejects(findChallengeFolders([join(root, "absent")]), /absent can't be read: ENOENT/);
  });

  it("reads files byte for byte, and leaves litter out", async () => {
    const kept = { "workspace/données.bin": Buffer.from([0, 255, 13, 10]) };
    const litter = { ".DS_Store": "", "workspace/__pycache__/a.cpython-311.pyc": "", "briefing.md~": "" };
    assert.deepEqual(await readChallengeFolder(await saved(sampleWith({ ...kept, ...litter }))), sampleWith(kept));
  });

  it("refuses a link to a file or to a folder", async () => {
    for (const target of ["../reference/files/src/bill.js", "../reference"]) {
      const dir = await saved();
      await symlink(target, join(dir, "workspace/shortcut"));
      await assert.rejects(readChallengeFolder(dir), /workspace\/shortcut is a link/);
    }
  });

  it("refuses a starter with .git in it", async () => {
    const dir = await saved(sampleWith({ "workspace/.git/HEAD": "ref: refs/heads/main" }));
    await assert.rejects(readChallengeFolder(dir), /workspace\/\.git" is refused.*history can hold the solution/);
  });

  it("refuses too many bytes, and names the largest file", async () => {
    const dir = await saved(sampleWith({ "workspace/dump.sql": "" }));
    await truncate(join(dir, "workspace/dump.sql"), MAX_TREE_BYTES);
    await assert.rejects(readChallengeFolder(dir), /over 50 MB.*workspace\/dump\.sql/);
  });

  it("refuses too many files", async () => {
    const dir = await saved(new Map(Array.from({ length: MAX_TREE_FILES + 1 }, (_, n) => [`${n}`, Buffer.alloc(0)])));
    await assert.rejects(readChallengeFolder(dir), /more than 2000 files/);
  });

  it("never writes a scaffold over an author's files", async () => {
    const dir = await scratch();
    await writeFile(join(dir, "briefing.md"), "Mine");
    await assert.rejects(scaffoldChallenge(dir, "python"), /is not empty/);
    assert.equal(await readFile(join(dir, "briefing.md"), "utf8"), "Mine");
  });
});
