import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { afterEach, beforeEach, describe, it } from "mocha";
import { text } from "node:stream/consumers";
import { findPostgresPrograms } from "../../server/src/platform/cluster.ts";
import { Arena, eventually, play, refused } from "../arena.ts";
import { serve } from "../program.ts";
import { fix } from "../till.ts";
import { agentConfig, bash, Lab, LOOPBACK, NEVER, solver, submit, turnOf, turns, write } from "./lab.ts";

describe("benchmark runs and workers", () => {
  let arena: Arena;
  let lab: Lab;
  let worker: Awaited<ReturnType<typeof serve>> | undefined;

  async function open(env: NodeJS.ProcessEnv = {}, role: "all" | "api" = "all") {
    await arena.start({ ...LOOPBACK, ...env }, role);
    await lab.open();
  }

  /** What the heartbeat does once a worker's lease has run out. */
  const unlockJobs = () =>
    arena.db.raw("select graphile_worker.force_unlock_workers(array(select locked_by from graphile_worker.jobs))");

  beforeEach(() => (lab = new Lab((arena = new Arena()))));
  afterEach(async () => {
    await worker?.end("SIGKILL");
    await lab.closeEndpoints();
    await arena.stop();
  });

  it("lose no finished item to a killed worker and repeat none, and leave the lab's key nowhere", async () => {
    await open({}, "api");
    const operatorKey = "sk-ant-the-operators-own";
    const keys = { ANTHROPIC_API_KEY: operatorKey, OPENAI_API_KEY: operatorKey };
    worker = await serve({ ...arena.env, ...keys, BOUTS_LOG_LEVEL: "debug" }, "worker");
    let isStuck = true;
    const endpoint = await lab.endpoint((request) => {
      if (endpoint.requests.length > 3 && isStuck) return NEVER;
      const echo = `You sent ${JSON.stringify(request.headers)}`;
      if (endpoint.requests.length === 1) return { status: 400, message: echo };
      return turns({ text: echo, calls: [bash("env"), write("full"), submit("full")] })(request);
    });
    const id = await lab.start(endpoint, { repeats: 6, concurrency: 2 });
    await eventually(() => endpoint.requests.length === 5);
    const finished = (await lab.bouts.benchmarks.items(id)).items.filter(({ ending }) => ending !== null);
    const dump = () =>
      execFileSync(`${findPostgresPrograms()}/pg_dump`, [arena.env.DATABASE_URL ?? ""], { encoding: "utf8" });
    const dumpMidRun = dump();

    await worker.end("SIGKILL");
    isStuck = false;
    await unlockJobs();
    await arena.addNode("worker");
    const { run, items } = await lab.ended(id);
    assert.deepEqual([finished.length, run.progress.complete, run.progress.errored], [3, 5, 1]);
    assert.deepEqual(
      finished,
      finished.map(({ item_number }) => items[item_number - 1]),
    );
    assert.equal(endpoint.requests.length, 3 + 2 + 3);
    assert.equal((await arena.db("submissions")).length, 5);

    const report = await (await fetch(run.report_url)).text();
    const exported = await text(await lab.bouts.benchmarks.export(id));
    for (const shown of [report, exported]) assert.match(shown, /You sent .*\[redacted\]/);
    const forms = (["utf8", "hex", "base64"] as const).map((form) => Buffer.from(endpoint.apiKey).toString(form));
    for (const place of [dumpMidRun, dump(), worker.output(), report, exported, JSON.stringify(run)]) {
      assert.ok(![...forms, operatorKey].some((form) => place.includes(form)));
    }
    assert.equal((await arena.db("runs").first()).sealed_key, null);
    assert.ok(!endpoint.requests.some(({ raw, headers }) => (raw + JSON.stringify(headers)).includes(operatorKey)));
  });

  it("take nothing from a worker that wakes after its item was handed on", async () => {
    await open({ BOUTS_LOG_LEVEL: "silent" });
    const gate = new EventEmitter();
    const endpoint = await lab.endpoint(async (request) => {
      const isStale = endpoint.requests.length === 1;
      if (turnOf(request) === 0) await once(gate, isStale ? "stale" : "fresh");
      return solver(isStale ? "full" : "partial")(request);
    });
    const id = await lab.start(endpoint);
    await eventually(() => endpoint.requests.length === 1);
    await unlockJobs();
    await eventually(() => endpoint.requests.length === 2);
    gate.emit("stale");
    await endpoint.requests[0]?.closed;
    gate.emit("fresh");

    const { item, transcript } = await lab.ended(id);
    assert.deepEqual([item.ending, item.outcome, item.turns], ["stopped", 0.2857, 2]);
    assert.deepEqual(
      transcript.map(({ role }) => role),
      ["user", "assistant", "tool", "tool", "assistant"],
    );
    assert.equal((await arena.db("submissions")).length, 1);
  });

  it("keep to their concurrency over two workers, and hang up on both when cancelled", async () => {
    await open({ BOUTS_SCORING_SLOTS: "1" }, "api");
    await Promise.all([arena.addNode("worker"), arena.addNode("worker")]);
    const endpoint = await lab.endpoint((request) => (endpoint.requests.length <= 2 ? solver("full")(request) : NEVER));
    const id = await lab.start(endpoint, { repeats: 30, concurrency: 10 });
    await eventually(() => endpoint.requests.length === 12);
    assert.deepEqual((await lab.bouts.benchmarks.get(id)).progress, {
      total: 30,
      queued: 18,
      running: 10,
      complete: 2,
      errored: 0,
      cancelled: 0,
      percentage: 6,
    });

    const { status, progress } = await lab.bouts.benchmarks.cancel(id);
    assert.deepEqual([status, progress.complete, progress.cancelled], ["cancelled", 2, 28]);
    await Promise.all(endpoint.requests.map(({ closed }) => closed));
    await eventually(async () => (await arena.db("graphile_worker.jobs")).length === 0);
    assert.equal(endpoint.requests.length, 12);
    assert.equal((await lab.bouts.benchmarks.results(id)).partial, true);
    await refused(lab.bouts.benchmarks.retry(id), 409, "not_retryable");
  });

  it("never hold up a live submission, although a slow endpoint fills every slot", async () => {
    await open({ BOUTS_SCORING_SLOTS: "1" });
    const endpoint = await lab.endpoint(() => NEVER);
    const id = await lab.start(endpoint, { repeats: 20, concurrency: 20 });
    await eventually(() => endpoint.requests.length === 8);
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start(lab.challengeId);
    assert.equal((await play(bouts, attempt_id, fix("full", 1, "py"))).solved, true);
    assert.deepEqual([endpoint.requests.length, (await lab.bouts.benchmarks.get(id)).progress.queued], [8, 12]);
    await lab.bouts.benchmarks.cancel(id);
  });

  it("reach no address that isn't allowed, whether that shows at the start or only at connect", async () => {
    await open({}, "api");
    const strict = await arena.addNode("all", { BOUTS_OUTBOUND_ALLOW: "" });
    const endpoint = await lab.endpoint(solver("full"));
    for (const api_endpoint of [endpoint.url, endpoint.url.replace("127.0.0.1", "[::ffff:127.0.0.1]")]) {
      const request = lab.request(endpoint, { agent_config: { ...agentConfig(endpoint), api_endpoint } });
      await refused(arena.client(lab.key, strict.url).benchmarks.create(request), 422, "url_refused");
      const { run } = await lab.ended((await lab.bouts.benchmarks.create(request)).benchmark_id);
      assert.match(run.failure ?? "", /BOUTS_OUTBOUND_ALLOW/);
    }
    assert.equal(endpoint.requests.length, 0);
  });

  it("are five a day for a key over two API nodes, with a true Retry-After, and refusals cost nothing", async () => {
    await open({ BOUTS_RATE_LIMITS: "on" }, "api");
    const clients = [lab.bouts, arena.client(lab.key, (await arena.addNode("api")).url)];
    const request = lab.request(await lab.endpoint(turns()));
    await refused(lab.bouts.benchmarks.create({ ...request, challenge_ids: ["none"] }), 404, "challenge_not_found");
    const tries = await Promise.allSettled(
      [...clients, ...clients, ...clients, ...clients].map((client) => client.benchmarks.create(request)),
    );
    assert.equal(tries.filter(({ status }) => status === "fulfilled").length, 5);

    const { retryAfterSeconds = 0 } = await refused(lab.bouts.benchmarks.create(request), 429, "rate_limited");
    arena.clockOffsetMs += (retryAfterSeconds - 60) * 1000;
    await refused(lab.bouts.benchmarks.create(request), 429, "rate_limited");
    const { id, quota } = await lab.bouts.me();
    assert.deepEqual([quota?.name, quota?.remaining], ["runs", 0]);
    arena.clockOffsetMs += 60_000;
    await lab.bouts.benchmarks.create(request);

    await arena.admin.keys.update(id, { rate_limits: { runs_per_day: 9 } });
    assert.equal((await lab.bouts.me()).quota?.limit, 9);
  });
});
