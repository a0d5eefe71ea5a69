import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { put, useScratch } from "../sdk/scratch.ts";

describe("the set-up step", () => {
  const scratch = useScratch();

  it("doesn't install through a linked node_modules, which would empty what it points to", () => {
    const [cwd, shared] = [scratch(), scratch()];
    const packages = { "": { dependencies: { absent: "1" } }, "node_modules/absent": { version: "1.0.0" } };
    put(cwd, { "package-lock.json": JSON.stringify({ packages }) });
    put(shared, { "kept/package.json": "{}" });
    symlinkSync(shared, `${cwd}/node_modules`);
    const { status, stderr } = spawnSync(process.execPath, [packageFile("scripts/bouts.js"), "--help"], { cwd });
    assert.deepEqual([status, existsSync(`${shared}/kept/package.json`)], [1, true]);
    assert.match(String(stderr), /is a link/);
  });
});
