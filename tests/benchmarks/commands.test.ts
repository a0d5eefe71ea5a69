import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, it } from "mocha";
import { ADMIN_KEY } from "../arena.ts";
import { bouts } from "../program.ts";
import { NEVER, solver, useLab } from "./lab.ts";

describe("a lab's commands", () => {
  const lab = useLab();
  const byName = () => lab.endpoint((request) => solver(request.model === "new" ? "full" : "none")(request), "openai");
  const envOf = (modelKey = "", apiKey = lab.key) => ({
    BOUTS_URL: lab.arena.url,
    BOUTS_API_KEY: apiKey,
    BOUTS_MODEL_API_KEY: modelKey,
  });

  it("make a suite of a pool, then run, retry, compare, export and list", async () => {
    const { url, apiKey } = await byName();
    const command = (...args: string[]) => bouts(["bench", ...args], envOf(apiKey));
    assert.match(
      (await bouts(["suites", "create", "all", "--pool", "public"], envOf("", ADMIN_KEY))).stdout,
      /^all@1\n/,
    );
    const run = ["run", "--endpoint", url, "--suite", "all", "--model"];

    const keyless = await bouts(["bench", ...run, "new"], envOf());
    const candidate = /bouts bench retry (\S+)/.exec(keyless.stdout)?.[1] ?? "";
    assert.deepEqual([keyless.code, /rejected the API key/.test(keyless.stdout)], [1, true]);
    const [retried, old] = await Promise.all([
      command("retry", candidate),
      command(...run, "old", "--repeats", "2", "--json"),
    ]);
    assert.match(retried.stdout, /Bouts score +\d+ ±\d+\nSolved +1 of 1/);
    assert.match(retried.stderr, /100% 1 of 1 items complete/);
    const baseline = JSON.parse(old.stdout);
    assert.deepEqual([retried.code, old.code, baseline.results.beyond_range], [0, 0, "below"]);

    const [compared, exported, listed, suites] = await Promise.all([
      command("compare", baseline.benchmark_id, candidate),
      command("export", baseline.benchmark_id),
      command("list"),
      bouts(["suites", "list"], envOf()),
    ]);
    assert.match(compared.stdout, /No difference is shown[^]* 0% +100%/);
    assert.deepEqual(
      exported.stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).repeat),
      [1, 2],
    );
    assert.match(listed.stdout, / old [^]* new /);
    assert.match(suites.stdout, /all@1 +1 /);
  });

  it("cancel a run, after which waiting for it fails", async () => {
    const id = await lab.start(await lab.endpoint(() => NEVER));
    const [waited, cancelled] = await Promise.all([
      bouts(["bench", "status", id, "--wait"], envOf()),
      bouts(["bench", "cancel", id], envOf()),
    ]);
    assert.deepEqual([waited.code, cancelled.code], [1, 0]);
    assert.match(waited.stdout, /Status +cancelled/);
  });

  it("include an example that compares two models", async () => {
    const { url, apiKey } = await byName();
    await lab.arena.admin.suites.create({ name: "one", challenge_ids: [lab.challengeId] });
    const args = ["--import=tsx", "examples/labs/compare-models.ts", url, "old", "new", "one"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...envOf(apiKey) } });
    assert.match(stdout, /: 0 -> 1\nnew against old: no_difference \(\d+ ±\d+\)\n$/);
  });
});
