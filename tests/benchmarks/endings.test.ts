import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { describe, it } from "mocha";
import { PROTOCOLS } from "../../server/src/models/types.ts";
import { eventually, refused } from "../arena.ts";
import { inTurn, type Script } from "../models/scripted-endpoint.ts";
import { fix } from "../till.ts";
import { startReceiver } from "../webhooks/receiver.ts";
import { agentConfig, DOWN, solver, submit, turnOf, turns, useLab, write } from "./lab.ts";

const SOLVE = { calls: [write("full"), submit("full")] };
const dawdle: Script = () => ({ calls: [write("full")] });

describe("the end of a benchmark item", () => {
  const lab = useLab();
  const late: Script = () => {
    lab.arena.clockOffsetMs += 46 * 60_000;
    return SOLVE;
  };

  const ownFailures = {
    stopped: [turns(), {}, 2],
    refused: [turns({ text: "No.", stopReason: "refusal" }), {}, 1],
    context_overflow: [turns([write("full")], { status: 400, message: "prompt is too long" }), {}, 1],
    out_of_turns: [dawdle, { max_turns: 5 }, 5],
    out_of_tokens: [dawdle, { max_tokens: 300 }, 3],
    out_of_time: [late, {}, 1],
  } as const;
  for (const [ending, [script, options, turnCount]] of Object.entries(ownFailures)) {
    it(`is a zero that counts when the model has submitted nothing and is ${ending}`, async () => {
      const { id, item } = await lab.run(script, options);
      assert.deepEqual(
        [item.status, item.ending, item.outcome, item.final_score, item.turns],
        ["complete", ending, 0, 0, turnCount],
      );
      const { coverage, summary_stats } = await lab.bouts.benchmarks.results(id);
      assert.deepEqual([coverage, summary_stats.challenges_attempted, summary_stats.challenges_completed], [1, 1, 0]);
    });
  }

  it("comes for a conversation that outgrows every context, even if the endpoint counts no tokens", async () => {
    const choices = [{ message: { content: "x".repeat(8_100_000) }, finish_reason: "length" }];
    const body = JSON.stringify({ choices, usage: { prompt_tokens: -1, completion_tokens: 0.5 } });
    const { item } = await lab.run(() => ({ status: 200, body }), { protocol: "openai" });
    assert.deepEqual(
      [item.ending, item.turns, item.usage],
      ["context_overflow", 2, { input_tokens: 0, output_tokens: 0 }],
    );
  });

  it("is foretold to a model that is about to run out of turns", async () => {
    const { outputs } = await lab.run(dawdle, { max_turns: 5 });
    assert.deepEqual(
      outputs.map((output) => /Turns left: (\d)/.exec(output)?.[1]),
      [undefined, "3", "2", "1", undefined],
    );
  });

  it("keeps the last scored iteration if the endpoint then fails", async () => {
    const { item } = await lab.run(turns([write("partial"), submit("partial")], DOWN));
    assert.deepEqual([item.status, item.ending, item.outcome], ["complete", "endpoint_failed", 0.2857]);
  });

  it("waits out 429, 529 and 500 off the model's clock", async () => {
    const troubles = [429, 529, 500].map((status) => ({ status, headers: { "retry-after": "2" } }));
    const script = inTurn(...troubles, SOLVE);
    const began = Date.now();
    const { items, endpoint } = await lab.run(script, { repeats: 3 });
    assert.deepEqual(
      [items.map(({ ending }) => ending), endpoint.requests.length],
      [["solved", "solved", "solved"], 6],
    );
    assert.ok(Math.min(...items.map((item) => item.model_seconds)) <= (Date.now() - began) / 1000 - 2);
  });

  for (const protocol of PROTOCOLS) {
    it(`comes after empty turns, cut replies, bad ids and broken arguments over the ${protocol} protocol`, async () => {
      const look = { name: "file_read", input: { path: "till.py" } };
      const script = turns(
        { text: "" },
        [
          { ...look, id: "" },
          { ...look, id: "same" },
          { ...look, id: "same" },
        ],
        { text: "As I was", stopReason: protocol === "openai" ? "length" : "max_tokens" },
        [{ name: "file_write", rawArguments: '{"path": "till.py", "conte' }],
        SOLVE,
      );
      const { item, transcript, outputs } = await lab.run(script, { protocol });
      assert.deepEqual([item.ending, item.turns], ["solved", 5]);
      assert.equal(new Set(transcript.flatMap((entry) => entry.tool_call_id ?? [])).size, 6);
      assert.match(outputs[3] ?? "", /valid JSON/);
    });

    it(`is the model's own zero whatever its arguments hold, over the ${protocol} protocol`, async () => {
      const odd = "a\0b";
      const deep = `{"path":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
      const call = (json: string) =>
        protocol === "openai"
          ? `{"choices":[{"message":{"tool_calls":[{"id":"a","function":{"name":"file_read","arguments":${JSON.stringify(json)}}}]}}]}`
          : `{"type":"message","content":[{"type":"tool_use","id":"a","name":"file_read","input":${json}}],"usage":{"input_tokens":1,"output_tokens":1}}`;
      const deliverables = Object.fromEntries(Object.keys(fix("none").deliverables).map((id) => [id, odd]));
      const script = turns(
        ...[deep, '{"__proto__":{}}', '{"constructor":{"prototype":1}}', '{"path":"\\ud83d"}'].map((json) => ({
          status: 200,
          body: call(json),
        })),
        [{ name: "search", input: { text: odd, [odd]: 1 } }],
        [write("none"), { name: "submit", input: deliverables }],
      );
      const { item, outputs } = await lab.run(script, { protocol });
      assert.deepEqual([item.status, item.ending, item.outcome, item.iterations], ["complete", "stopped", 0, 1]);
      for (const output of outputs.slice(0, 4)) assert.match(output, /^The arguments/);
    });
  }

  it("isn't hastened by a call that the output limit cut, since the model is told the cause", async () => {
    const cut = { calls: [{ name: "file_write", rawArguments: '{"path": "till.py", "conte' }], stopReason: "length" };
    const { outputs } = await lab.run(turns(cut, SOLVE), { protocol: "openai" });
    assert.match(outputs[0] ?? "", /reached the output limit/);
  });

  it("is no zero if max_output_tokens leaves no room for the first message, and says so", async () => {
    const message = "This model's maximum context length is 8192 tokens (900 in the messages, 8192 in the completion).";
    const { run, item } = await lab.run(turns({ status: 400, message }), { protocol: "openai" });
    assert.deepEqual([run.status, item.status, item.outcome], ["failed", "errored", null]);
    assert.match(run.failure ?? "", /8192 in the completion.*Lower max_output_tokens/);

    const later = await lab.run(turns([write("full")], { status: 400, message }), { protocol: "openai" });
    assert.deepEqual([later.item.ending, later.item.outcome], ["context_overflow", 0]);
  });

  it("comes as usual where max_tokens is rejected", async () => {
    const picky: Script = ({ raw }) =>
      "max_tokens" in JSON.parse(raw) ? { status: 400, message: "Unsupported parameter: max_tokens" } : SOLVE;
    assert.equal((await lab.run(picky, { protocol: "openai" })).item.ending, "solved");
  });
});

describe("a benchmark run that meets faults", () => {
  const lab = useLab({ BOUTS_LOG_LEVEL: "silent" });

  it("ends at once with the cause if the key is rejected, tells its webhook, and goes on with the right key", async () => {
    const receiver = await startReceiver();
    try {
      await lab.bouts.webhooks.create({
        url: `${receiver.url}/hook`,
        events: ["benchmark.complete", "benchmark.failed"],
      });
      const endpoint = await lab.endpoint(solver("full"));
      const agent_config = { ...agentConfig(endpoint), api_key: "sk-wrong-0123456789" };
      const id = await lab.start(endpoint, { agent_config, repeats: 3, concurrency: 1 });
      await assert.rejects(
        lab.bouts.benchmarks.waitForResults(id),
        /failed\. The endpoint rejected the API key \(HTTP 401/,
      );
      assert.deepEqual([endpoint.rejections.length, (await lab.bouts.benchmarks.get(id)).progress.errored], [1, 3]);
      await refused(lab.bouts.benchmarks.results(id), 409, "no_results");
      await eventually(() => receiver.at("/hook").length === 1);

      await lab.bouts.benchmarks.retry(id, { api_key: ` ${endpoint.apiKey}\r\n` });
      const { bouts_score, coverage } = await lab.bouts.benchmarks.waitForResults(id);
      await eventually(() => receiver.at("/hook").length === 2);
      const events = receiver.at("/hook").map(({ body }) => JSON.parse(body));
      assert.deepEqual(
        events.map((event) => [event.event, event.benchmark_id, event.bouts_score]),
        [
          ["benchmark.failed", id, undefined],
          ["benchmark.complete", id, bouts_score],
        ],
      );
      assert.equal(coverage, 1);
    } finally {
      receiver.close();
    }
  });

  it("retries a failing endpoint, leaves the item without an outcome, and plays only that one again", async () => {
    const endpoint = await lab.endpoint(inTurn(SOLVE, "drop the connection", DOWN, SOLVE));
    const { id, items } = await lab.ended(await lab.start(endpoint, { repeats: 3, concurrency: 1 }));
    assert.deepEqual(
      items.map(({ status, outcome }) => [status, outcome]),
      [
        ["complete", 1],
        ["errored", null],
        ["complete", 1],
      ],
    );
    assert.match(items[1]?.error ?? "", /down for repairs/);
    const partial = await lab.bouts.benchmarks.results(id);
    assert.deepEqual([partial.status, partial.partial, partial.coverage], ["complete", true, 0.6667]);

    await lab.bouts.benchmarks.retry(id, { api_key: endpoint.apiKey });
    const whole = await lab.bouts.benchmarks.waitForResults(id);
    const after = (await lab.ended(id)).items;
    assert.deepEqual([endpoint.requests.length, after[0], after[2], whole.partial], [5, items[0], items[2], false]);
    assert.ok(whole.bouts_score > partial.bouts_score);
    await refused(lab.bouts.benchmarks.retry(id), 409, "not_retryable");
  });

  it("has no figures while a retry has reopened it, and then only the new ones", async () => {
    let script = inTurn(SOLVE, DOWN);
    const endpoint = await lab.endpoint((request) => script(request));
    const { benchmarks } = lab.bouts;
    const { id, run } = await lab.ended(await lab.start(endpoint, { repeats: 2, concurrency: 1 }));
    const report = async () => (await fetch(run.report_url)).text();
    assert.match(await report(), /This result is partial/);

    const retried = new EventEmitter();
    const released = once(retried, "released");
    script = (request) => released.then(() => turns()(request));
    const reopened = await benchmarks.retry(id, { api_key: endpoint.apiKey });
    assert.deepEqual([run.progress.errored, reopened.progress.errored], [1, 0]);
    await refused(benchmarks.results(id), 409, "results_not_ready");
    await refused(benchmarks.compare(id, id), 409, "not_comparable");
    assert.match(await report(), /50% played/);

    retried.emit("released");
    const { bouts_score, pass_at_k } = await benchmarks.waitForResults(id);
    assert.deepEqual([(await benchmarks.get(id)).progress.complete, pass_at_k[0]?.rate], [2, 0.5]);
    assert.doesNotMatch(await report(), /This result is partial/);
    const [change] = (await benchmarks.compare(id, (await lab.run(solver("full"))).id)).changes;
    assert.deepEqual(
      [change?.baseline_outcome, (await benchmarks.compare(id, id)).baseline.bouts_score],
      [0.5, bouts_score],
    );
  });

  it("gives up on an endpoint that fails item after item", async () => {
    const { run, endpoint } = await lab.run(() => ({ status: 404, message: "no such model" }), {
      repeats: 50,
      concurrency: 1,
    });
    assert.deepEqual([run.status, run.progress.errored, endpoint.requests.length], ["failed", 50, 5]);
    assert.match(run.failure ?? "", /5 items in a row errored.*no such model/);
  });

  it("fails rather than mix two versions of the scoring", async () => {
    const upgrade: Script = async (request) => {
      await lab.arena.db("runs").whereNull("ended_at").update({ scoring_version: "0" });
      return turns()(request);
    };
    const { id, run } = await lab.run(upgrade, { repeats: 2, concurrency: 1 });
    assert.deepEqual([run.status, run.progress.complete], ["failed", 1]);
    assert.match(run.failure ?? "", /upgrade changed the scoring/);
    await refused(lab.bouts.benchmarks.retry(id), 409, "not_retryable");
  });

  it("retries a broken sandbox, for a command and for scoring, and never makes it a zero", async () => {
    await lab.arena.server.services.sandboxes.close();
    const commands = await lab.endpoint(turns([{ name: "bash", input: { command: "true" } }]));
    const ids = [await lab.start(commands), await lab.start(await lab.endpoint(solver("full")))];
    await eventually(async () => {
      await lab.arena.db.raw("update graphile_worker._private_jobs set run_at = now() where locked_at is null");
      return commands.requests.length === 3;
    });
    for (const id of ids) {
      const { run, item } = await lab.ended(id);
      assert.deepEqual(
        [run.status, item.status, item.ending, item.outcome],
        ["failed", "errored", "platform_failed", null],
      );
    }
    assert.deepEqual(commands.requests.map(turnOf), [0, 0, 0]);
  });
});
