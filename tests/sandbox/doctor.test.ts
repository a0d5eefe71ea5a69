import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";

function doctor(options: string[], { nodeOptions = [] as string[], env = {} } = {}) {
  const program = ["--import", "tsx", ...nodeOptions, packageFile("tests/sandbox/fixtures/doctor.ts")];
  return spawnSync(process.execPath, [...program, "doctor", ...options], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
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

  it("fails on an old Node with the fix, and asks for no Postgres when there is an outside one", () => {
    const old = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
    const { status, stdout } = doctor([], {
      nodeOptions: ["--import", old],
      env: { DATABASE_URL: "postgres:///unused" },
    });
    assert.equal(status, 1);
    assert.match(stdout, /^FAIL +node +20\.9\.0 is too old\. Install Node 20\.19/m);
    assert.match(stdout, /^ok +postgresql +Not needed/m);
  });
});
