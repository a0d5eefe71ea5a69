// An arena and Schemathesis, together. ../schemathesis.interop.ts runs this in a network with only loopback.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "mocha";
import { operations } from "../../../generated/operations.ts";
import { newestContract } from "../../../server/src/http/contract.ts";
import { query } from "../../../server/src/platform/database.ts";
import { packageFile } from "../../../server/src/platform/package-files.ts";
import { ADMIN_KEY, eventually, useArena } from "../../arena.ts";
import { LOOPBACK, solver } from "../../benchmarks/lab.ts";
import { startScriptedEndpoint, type ScriptedEndpoint } from "../../models/scripted-endpoint.ts";
import { startReceiver } from "../../webhooks/receiver.ts";
import { run, SLOW_MS } from "../tools.ts";
import { realValues, type Tier } from "./real-values.ts";

const TIERS: Tier[] = ["public", "workspace", "agent", "enterprise", "admin"];

describe("under Schemathesis", function () {
  this.timeout(SLOW_MS);
  before("there is no way out", () => {
    assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Run this only through `npm run test:interop`.");
  });
  const arena = useArena({ ...LOOPBACK, BOUTS_RATE_LIMITS: "on" });
  const cwd = mkdtempSync(join(tmpdir(), "bouts-schemathesis-"));
  cpSync(packageFile("tests/interop/schemathesis"), cwd, { recursive: true });
  let receiver: Awaited<ReturnType<typeof startReceiver>>;
  let model: ScriptedEndpoint;
  before(async () => {
    receiver = await startReceiver();
    model = await startScriptedEndpoint("anthropic", solver("full"));
  });
  after(async () => {
    receiver.close();
    await model.close();
    rmSync(cwd, { recursive: true });
  });

  /** The requests that a node has answered, from its metrics. */
  async function answeredBy(url: string) {
    const { text } = await arena.fetch("GET", `${url}/metrics`, { key: ADMIN_KEY });
    const rows = text.matchAll(/^bouts_http_request_seconds_count\{operation="(\w+)",status="(\d+)"\} (\d+)$/gm);
    return Array.from(rows, ([, id, status, count]) => ({ id, status: Number(status), count: Number(count) }));
  }

  for (const tier of TIERS) {
    it(`every operation of the ${tier} tier keeps to the contract, and succeeds at least once`, async () => {
      const { key, values } = await realValues(arena, tier, receiver.url, model);
      // A node of its own counts only the requests of Schemathesis.
      const { url } = await arena.addNode("api");
      const ids = operations.filter(({ tiers }) => tiers.includes(tier)).map(({ id }) => id);
      const command = ["schemathesis", "run", `${url}/api/${newestContract.version}/openapi.json`];
      const options = ["--header", `Authorization: Bearer ${key}`, ...ids.map((id) => `--include-operation-id=${id}`)];
      await run([...command, ...options], { cwd, env: { REAL_VALUES: JSON.stringify(values) } });

      const answered = await answeredBy(url);
      console.log(`      ${ids.length} operations, ${answered.reduce((sum, { count }) => sum + count, 0)} requests`);
      const neverSucceeded = ids.filter((id) => !answered.some((row) => row.id === id && row.status < 300));
      assert.deepEqual(neverSucceeded, []);
      assert.ok(
        answered.every(({ status }) => status !== 401),
        "the key stopped working",
      );
    });
  }

  it("every iteration that was accepted gets a score", async () => {
    const unscored = () =>
      query<{ status: string }>(arena.db)`select status from submissions where status <> 'complete'`;
    await eventually(async () => (await unscored()).every(({ status }) => status === "failed"), SLOW_MS);
    assert.deepEqual(await unscored(), []);
  });
});
