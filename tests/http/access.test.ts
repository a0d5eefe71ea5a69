import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { before, describe, it } from "mocha";
import { operations, type Operation } from "../../generated/operations.ts";
import { findPostgresPrograms } from "../../server/src/platform/cluster.ts";
import { ADMIN_KEY, play, useArena } from "../arena.ts";
import { fix } from "../till.ts";

const document = JSON.parse(readFileSync("generated/openapi.json", "utf8"));

/** Path parameters that name something that belongs to one caller. */
const PRIVATE = ["attempt_id", "submission_id", "benchmark_id", "webhook_id"];

/** The spec's own example, with each URL in it pointed at the test's own server. */
function exampleBody({ path, method }: Operation, url: string) {
  const schema = document.paths[path][method].requestBody?.content["application/json"].schema;
  const example = schema && document.components.schemas[schema.$ref.split("/").at(-1)].examples[0];
  return JSON.stringify(example)?.replaceAll(/https?:\/\/[^/"]+/g, url);
}

describe("every operation of the spec", () => {
  const arena = useArena({ BOUTS_OUTBOUND_ALLOW: "127.0.0.1" });
  const keys: Record<string, string> = {};
  const strangers: Record<string, string[]> = {};
  const ids: Record<string, string> = {};
  const secrets: string[] = [];

  before(async () => {
    const agent = await arena.user();
    const lab = await arena.user({ tier: "enterprise" });
    const challenge = await arena.publish();
    const start = () => agent.bouts.attempts.start(challenge.id, { idempotencyKey: "start" });
    const [attempt] = [await start(), await start()];
    const { submission_id } = await play(agent.bouts, attempt.attempt_id, fix("partial"));
    const hook = () =>
      agent.bouts.webhooks.create(
        { url: `${arena.url}/nowhere`, events: ["challenge.featured"] },
        { idempotencyKey: "hook" },
      );
    const [webhook] = [await hook(), await hook()];
    const otherAgent = await arena.user();
    const agent_config = { model: "none", api_endpoint: `${arena.url}/v1/messages`, api_key: "sk-the-labs-own-key" };
    const run = () =>
      lab.bouts.benchmarks.create({ agent_config, challenge_ids: [challenge.id] }, { idempotencyKey: "run" });
    const [{ benchmark_id }] = [await run(), await run()];

    Object.assign(keys, {
      public: (await arena.user({ tier: "public" })).key,
      agent: agent.key,
      enterprise: lab.key,
      admin: ADMIN_KEY,
      workspace: attempt.workspace_credentials.token,
    });
    Object.assign(strangers, {
      agent: [otherAgent.key, (await arena.user({ owner: agent.ownerId })).key],
      enterprise: [(await arena.user({ tier: "enterprise" })).key],
      workspace: [(await otherAgent.bouts.attempts.start(challenge.id)).workspace_credentials.token],
    });
    Object.assign(ids, {
      challenge_id: challenge.id,
      attempt_id: attempt.attempt_id,
      submission_id,
      webhook_id: webhook.id,
      delivery_id: (await agent.bouts.webhooks.test(webhook.id)).id,
      agent_id: agent.agentId,
      benchmark_id,
      baseline_id: benchmark_id,
      item_number: "1",
      suite: (await arena.admin.suites.create({ name: "one", challenge_ids: [challenge.id] })).name,
      key_id: (await arena.user()).keyId,
    });
    secrets.push(
      agent_config.api_key,
      webhook.secret.replace("whsec_", ""),
      ...Object.values(keys),
      ...Object.values(strangers).flat(),
    );
  });

  function call(operation: Operation, key: string | undefined) {
    const path = operation.path.replaceAll(
      /\{(\w+)\}/g,
      (_, name: string) => ids[name] ?? assert.fail(`no ${name} to try`),
    );
    const query = operation.parameters.filter((parameter) => parameter.in === "query" && parameter.required);
    const search = new URLSearchParams(query.map(({ name }) => [name, ids[name] ?? "till.js"]));
    return arena.fetch(operation.method.toUpperCase(), `${path}?${search.toString()}`, {
      key,
      body: exampleBody(operation, arena.url),
    });
  }

  for (const operation of operations) {
    it(`${operation.id} is refused to those whom it isn't for`, async () => {
      assert.equal((await call(operation, undefined)).status, operation.anonymous ? 200 : 401);
      assert.equal((await call(operation, "bouts_agent_unknown")).status, 401);
      for (const [tier, key] of Object.entries(keys)) {
        if (operation.tiers.some((allowed) => allowed === tier)) continue;
        assert.equal((await call(operation, key)).json.code, "wrong_tier", tier);
      }
      if (!PRIVATE.some((name) => operation.path.includes(`{${name}}`))) return;
      for (const key of operation.tiers.flatMap((tier) => strangers[tier] ?? [])) {
        assert.equal((await call(operation, key)).status, 404);
      }
    });
  }

  it("lets in the caller whom it is for", async () => {
    // Those that end something go last.
    const order = ({ id, method }: Operation) => Number(method === "delete") * 2 + Number(id === "finishAttempt");
    for (const operation of operations.toSorted((a, b) => order(a) - order(b))) {
      const tier = operation.tiers.includes("agent") ? "agent" : operation.tiers[0];
      const { status, json } = await call(operation, keys[tier ?? ""]);
      const isLetIn = status < 500 && status !== 401 && json?.code !== "wrong_tier";
      const isFound = status !== 404 || !PRIVATE.some((name) => operation.path.includes(`{${name}}`));
      assert.ok(isLetIn && isFound, `${operation.id}: ${status} ${json?.detail}`);
    }
  });

  it("is for admin keys alone under /admin, and anonymous for discovery alone", () => {
    for (const { id, path, tiers } of operations) if (path.includes("/admin/")) assert.deepEqual(tiers, ["admin"], id);
    assert.deepEqual(
      operations
        .filter(({ anonymous }) => anonymous)
        .map(({ id }) => id)
        .toSorted(),
      ["getChallenge", "listChallenges"],
    );
  });

  it("leaves no key, token or secret in the clear in a dump of the database", () => {
    const dump = execFileSync(`${findPostgresPrograms()}/pg_dump`, [arena.env.DATABASE_URL ?? ""], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    assert.ok(dump.includes(ids.attempt_id ?? "") && /COPY public.idempotency_records .*\n[^\\]/.test(dump));
    const forms = secrets.flatMap((secret) => [secret, Buffer.from(secret).toString("hex")]);
    assert.deepEqual(
      forms.filter((form) => dump.includes(form)),
      [],
    );
  });
});
