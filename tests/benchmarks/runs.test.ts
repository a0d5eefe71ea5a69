import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { before, describe, it } from "mocha";
import { collect } from "../../server/src/cli/client.ts";
import { PROTOCOLS } from "../../server/src/models/types.ts";
import { refused } from "../arena.ts";
import { TURN_USAGE } from "../models/scripted-endpoint.ts";
import { MARKER } from "../till.ts";
import { agentConfig, bash, DOWN, NEVER, solver, submit, turns, useLab, write } from "./lab.ts";

describe("a benchmark run", () => {
  const lab = useLab();
  const benchmark_suite = "tills";

  before(async () => {
    const manifests = [
      { weight_class: "middleweight", category: "forensic_reasoning", format: "sprint" },
      { weight_class: "contender", pool: "benchmark" },
      { weight_class: "heavyweight" },
      { weight_class: "frontier" },
      { weight_class: "lightweight" },
    ];
    const others = await Promise.all(manifests.map((manifest) => lab.arena.publish({ language: "py", manifest })));
    const challenge_ids = [lab.challengeId, ...others.map(({ id }) => id)];
    await lab.arena.admin.suites.create({ name: benchmark_suite, challenge_ids });
  });

  const strong = turns([{ name: "file_read", input: { path: "till.py" } }], [write("full")], [submit("full")]);
  const strongIds: string[] = [];

  for (const protocol of PROTOCOLS) {
    it(`ranks three strengths in their order over the ${protocol} protocol`, async () => {
      const play = async (script: typeof strong) =>
        lab.bouts.benchmarks.results((await lab.run(script, { protocol, benchmark_suite })).id);
      const [weak, middling, best] = await Promise.all([play(solver("none")), play(solver("partial")), play(strong)]);
      assert.ok(weak.bouts_score < middling.bouts_score && middling.bouts_score < best.bouts_score);
      assert.deepEqual([weak.beyond_range, middling.beyond_range, best.beyond_range], ["below", null, "above"]);

      const up = await lab.bouts.benchmarks.compare(middling.benchmark_id, best.benchmark_id);
      assert.deepEqual(
        [up.verdict, up.difference, up.changes.length],
        ["better", best.bouts_score - middling.bouts_score, 6],
      );
      assert.equal((await lab.bouts.benchmarks.compare(middling.benchmark_id, weak.benchmark_id)).verdict, "worse");
      strongIds.push(best.benchmark_id);
    });
  }

  it("compares two runs of one script as no difference", async () => {
    const same = await lab.bouts.benchmarks.compare(strongIds[0] ?? "", strongIds[1] ?? "");
    assert.deepEqual([same.verdict, same.difference, same.changes], ["no_difference", 0, []]);
    assert.ok(same.confidence_interval > 0);
    assert.deepEqual(same.differing_settings, ["api_endpoint", "protocol"]);
  });

  it("takes a plain client's request with a ceiling, and gives every figure", async () => {
    const endpoint = await lab.endpoint(solver("full"));
    const agent_config = { ...agentConfig(endpoint), system_prompt: "You are a software engineer..." };
    const body = { agent_config, benchmark_suite, weight_class_ceiling: "middleweight" };
    const { status, json: run } = await lab.arena.fetch("POST", "benchmark/runs", { key: lab.key, body });
    assert.deepEqual([status, run.status, run.challenge_count, run.suite], [202, "queued", 3, "tills@1"]);
    assert.match(run.benchmark_id, /^bmark_/);
    assert.ok(run.estimate_sample_count > 0 && run.estimated_completion > run.created_at);

    const { json } = await lab.arena.fetch("GET", `benchmark/runs/${run.benchmark_id}/results?wait=60`, {
      key: lab.key,
    });
    const { items } = await lab.ended(run.benchmark_id);
    const finals = items.map((item) => item.final_score ?? NaN).toSorted((a, b) => a - b);
    assert.deepEqual(json.summary_stats, {
      challenges_attempted: 3,
      challenges_completed: 3,
      challenges_solved: 3,
      average_score: Number((finals.reduce((a, b) => a + b) / 3).toFixed(1)),
      median_score: finals[1],
      adversarial_pass_rate: 1,
      adversarial_sample_count: 3,
    });
    assert.deepEqual(Object.keys(json.category_scores), ["debug_gauntlets", "forensic_reasoning"]);
    assert.deepEqual(Object.keys(json.format_scores), ["standard", "sprint"]);
    assert.deepEqual([json.coverage, json.partial, json.pass_at_k], [1, false, [{ k: 1, rate: 1 }]]);
    assert.deepEqual([json.percentile, json.comparison.vs_median_agent, json.comparison.sample_count], [0, "n/a", 0]);
    assert.deepEqual(json.usage, {
      input_tokens: 3 * TURN_USAGE.inputTokens,
      output_tokens: 3 * TURN_USAGE.outputTokens,
    });
    assert.equal(endpoint.requests[0]?.system, agent_config.system_prompt);
  });

  it("shows the model nothing hidden, and leaves no trace on the leaderboard or in a challenge's figures", async () => {
    const { endpoint } = await lab.run(
      turns([bash("cat $(find . -type f); ls /"), write("partial"), submit("partial")]),
    );
    assert.match(endpoint.requests[1]?.raw ?? "", /failed_tests/);
    assert.ok(!endpoint.requests.some(({ raw }) => raw.includes(MARKER)));
    assert.equal((await lab.bouts.challenges.get(lab.challengeId)).stats.attempt_count, 0);
    assert.equal((await lab.bouts.ratings.leaderboard()).total, 0);
  });

  it("gives each repeat the same hidden inputs in every run, and other inputs than the next repeat", async () => {
    const ids = [(await lab.run(turns(), { repeats: 2 })).id, (await lab.run(turns(), { repeats: 2 })).id];
    const [a1, a2, b1, b2] = await lab.arena
      .db("run_items")
      .join("attempts", "attempts.id", "attempt_id")
      .whereIn("run_id", ids)
      .orderBy(["run_id", "repeat"])
      .pluck("seed_label");
    assert.ok(a1 === b1 && a2 === b2 && a1 !== a2);
  });

  it("exports each item with its transcript as a line of JSON", async () => {
    const { id } = await lab.run(turns({ text: "line\nbreak \0 \u{1F600} \ud83d" }), { repeats: 12, label: "export" });
    const lines = (await text(await lab.bouts.benchmarks.export(id))).trimEnd().split("\n");
    assert.equal(lines.length, 12);
    assert.deepEqual(JSON.parse(lines[11] ?? ""), await lab.bouts.benchmarks.transcript(id, 12));
    assert.equal(JSON.parse(lines[0] ?? "").transcript[1].text, "line\nbreak \0 \u{1F600} \ud83d");
    await refused(lab.bouts.benchmarks.transcript(id, 13), 404, "item_not_found");
  });

  it("is listed for its owner's keys alone, newest first", async () => {
    const first = await lab.arena.user({ tier: "enterprise" });
    const second = await lab.arena.user({ tier: "enterprise", owner: first.ownerId });
    const endpoint = await lab.endpoint(turns());
    for (const label of ["a", "b", "c"]) {
      await first.bouts.benchmarks.wait(
        (await first.bouts.benchmarks.create(lab.request(endpoint, { label }))).benchmark_id,
      );
    }
    const runs = await collect(second.bouts.benchmarks.list({ limit: 2 }));
    assert.deepEqual(
      runs.map(({ label }) => label),
      ["c", "b", "a"],
    );
    await refused(lab.bouts.benchmarks.compare(runs[0]?.benchmark_id ?? "", strongIds[0] ?? ""), 404, "run_not_found");
  });

  it("refuses a comparison that would mislead, with the reason", async () => {
    const reason = async (baseline: string, candidate: string) =>
      (await refused(lab.bouts.benchmarks.compare(baseline, candidate), 409, "not_comparable")).message;
    const { id } = await lab.run(turns());
    assert.match(await reason(id, strongIds[0] ?? ""), /didn't play it/);
    assert.match(await reason(id, (await lab.run(() => DOWN)).id), /is partial/);

    const unfinished = await lab.start(await lab.endpoint(() => NEVER));
    assert.match(await reason(unfinished, id), /is still (queued|running)/);
    await refused(lab.bouts.benchmarks.results(unfinished), 409, "results_not_ready");
    await lab.bouts.benchmarks.cancel(unfinished);

    const older = (await lab.run(turns())).id;
    await lab.arena.db("runs").where({ id: older }).update({ scoring_version: "0" });
    assert.match(await reason(older, id), /scoring versions 0 and/);
  });

  it("refuses a request that can't be played, and names the cause", async () => {
    const endpoint = await lab.endpoint(turns());
    const config = (fields: object) => ({ agent_config: { ...agentConfig(endpoint), ...fields } });
    const heavy = await lab.arena.publish({ language: "py", manifest: { weight_class: "frontier" } });
    const retired = await lab.arena.publish({ language: "py" });
    await lab.arena.admin.challenges.update(retired.id, { retired: true });
    const cases = [
      [{ challenge_ids: undefined }, 400, "invalid_request", /exactly one/],
      [{ benchmark_suite, challenge_ids: [heavy.id] }, 400, "invalid_request", /exactly one/],
      [{ challenge_ids: [heavy.id, heavy.slug] }, 400, "invalid_request", /challenge_ids\/1 is in the list already/],
      [{ challenge_ids: ["ch_001"] }, 404, "challenge_not_found", /ch_001/],
      [{ challenge_ids: [retired.id] }, 422, "challenge_retired", /retired/],
      [{ benchmark_suite: "tills@2" }, 404, "suite_not_found", /tills@2/],
      [{ benchmark_suite: "tills@1@2" }, 404, "suite_not_found", /tills@1@2/],
      [{ benchmark_suite: "bouts-standard-v2" }, 404, "suite_not_found", /BOUTS_BUNDLED=off/],
      [{ challenge_ids: [heavy.id], weight_class_ceiling: "contender" }, 422, "no_challenges", /heavier/],
      [config({ api_endpoint: "file:///v1/messages" }), 400, "invalid_request", /http/],
      [config({ api_endpoint: endpoint.url.replace("/messages", "") }), 400, "invalid_request", /full URL/],
      [config({ api_endpoint: `${endpoint.url}?key=${endpoint.apiKey}` }), 400, "invalid_request", /holds the api_key/],
      [config({ api_key: "sk-broken\nline" }), 400, "invalid_request", /one line/],
    ] as const;
    for (const [fields, status, code, message] of cases) {
      const { json } = await lab.arena.fetch("POST", "benchmark/runs", {
        key: lab.key,
        body: { ...lab.request(endpoint), ...("benchmark_suite" in fields && { challenge_ids: undefined }), ...fields },
      });
      assert.deepEqual([json.status, json.code], [status, code], json.detail);
      assert.match(json.detail, message);
    }
    assert.equal(endpoint.requests.length, 0);
  });
});
