import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";

function doctor(options: string[], { nodeOptions = [] as string[], env = {} } = {}) {
  const program = [...nodeOptions, packageFile("tests/sandbox/fixtures/doctor.ts")];
  return spawnSync(process.execPath, [...program, "doctor", ...options], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
}

function doctorWithPython(script: string) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bouts-python-"));
  writeFileSync(join(folder.path, "python3"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return doctor(["--json"], { env: { PATH: `${folder.path}:${process.env.PATH}` } });
}

describe("bouts doctor", () => {
  it("passes a working host, and says which capping applies", () => {
    const { status, stdout } = doctor(["--json"]);
    const { ok, capping, checks } = JSON.parse(stdout);
    assert.deepEqual([status, ok], [0, true]);
    assert.match(capping, /^(cgroup v[12]|rlimits and a watchdog)$/);
    assert.deepEqual(
      checks.map(({ name }: { name: string }) => name),
      ["linux", "node", "bubblewrap", "python3", "postgresql", "sandbox", "capping"],
    );
  });

  for (const [what, script, finding] of [
    [
      "an old",
      `echo '{"version":"3.9.2","program":"/old/python3"}'`,
      /\/old\/python3 is Python 3\.9\.2, which is too old/,
    ],
    ["a broken", "echo no such version >&2; exit 1", /doesn't run.*no such version/s],
  ] as const) {
    it(`fails on ${what} Python, with the fix`, () => {
      const { status, stdout } = doctorWithPython(script);
      const failed = JSON.parse(stdout).checks.filter(({ ok }: { ok: boolean }) => !ok);
      assert.deepEqual([status, failed.map(({ name }: { name: string }) => name)], [1, ["python3", "sandbox"]]);
      assert.match(failed[0].detail, finding);
      assert.match(failed[0].detail, /Put Python 3\.15 or later first on the PATH/);
    });
  }

  it("says why a Python under /tmp can't be used", () => {
    const { stdout } = doctorWithPython(`echo '{"version":"3.15.0","program":"/tmp/env/bin/python3"}'`);
    assert.match(
      JSON.parse(stdout).checks.at(-1).detail,
      /has a \/workspace and a \/tmp of its own\. Install Python in/,
    );
  });

  it("fails on an old Node with the fix, and asks for no Postgres when there is an outside one", () => {
    const old = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
    const { status, stdout } = doctor([], {
      nodeOptions: ["--import", old],
      env: { DATABASE_URL: "postgres:///unused" },
    });
    assert.equal(status, 1);
    assert.match(stdout, /^FAIL +node +20\.9\.0 is too old\. Install Node 26/m);
    assert.match(stdout, /^ok +postgresql +Not needed/m);
  });
});
