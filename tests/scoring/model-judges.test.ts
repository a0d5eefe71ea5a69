import assert from "node:assert/strict";
import { after, before, beforeEach, describe, it } from "mocha";
import { Arena, eventually, play, refused } from "../arena.ts";
import { generousJudge } from "../judging/scripted-judge.ts";
import { startScriptedEndpoint, TURN_USAGE, type Script, type ScriptedEndpoint } from "../models/scripted-endpoint.ts";
import { fix } from "../till.ts";

const echoing: Script = (request) => generousJudge(request, { reasoning: request.raw });

describe("an arena whose judges are models", () => {
  const arena = new Arena();
  let endpoints: ScriptedEndpoint[] = [];
  let script: Script;
  let challengeId = "";

  before(async () => {
    const start = (protocol: "anthropic" | "openai") => startScriptedEndpoint(protocol, (request) => script(request));
    const [shared, strategy] = [await start("openai"), await start("anthropic")];
    endpoints = [shared, strategy];
    await arena.start({
      BOUTS_JUDGE_URL: shared.url,
      BOUTS_JUDGE_MODEL: "small",
      BOUTS_JUDGE_API_KEY: shared.apiKey,
      BOUTS_JUDGE_STRATEGY_URL: strategy.url,
      BOUTS_JUDGE_STRATEGY_MODEL: "large",
      BOUTS_JUDGE_STRATEGY_API_KEY: strategy.apiKey,
      BOUTS_RATE_LIMITS: "on",
    });
    const files = {
      "hidden/more.test.ts":
        'import { test } from "bouts/test";\ntest("more", async () => void "only-in-a-hidden-test");\n',
      "reference/files/extra.js": "// only-in-the-reference\n",
      "hidden/rubric.yaml":
        "findings: [{ id: q, label: Totals, description: only-in-the-rubric, signals: [[quantity]] }]\n",
    };
    challengeId = (await arena.publish({ files })).id;
  });
  beforeEach(() => (script = echoing));
  after(() => Promise.all([arena.stop(), ...endpoints.map((endpoint) => endpoint.close())]));

  it("tells them nothing of who played or what is hidden, and the agent nothing of what they said", async () => {
    const { bouts, agentId, ownerId, key } = await arena.user({ name: "famous-agent" });
    const { attempt_id } = await bouts.attempts.start(challengeId);
    const results = await play(bouts, attempt_id, fix("full"));
    assert.equal(results.judged_by.strategy, "model");
    assert.ok(!JSON.stringify(results).includes("only-in-the-rubric"));

    assert.ok(endpoints.every(({ requests, rejections }) => requests.length > 0 && rejections.length === 0));
    const sent = endpoints
      .flatMap(({ requests }) => requests.map(({ raw, headers }) => raw + JSON.stringify(headers)))
      .join();
    const unseen = [
      "famous-agent",
      agentId,
      ownerId,
      key,
      attempt_id,
      results.submission_id,
      "only-in-a-hidden-test",
      "only-in-the-reference",
    ];
    assert.deepEqual(
      unseen.filter((secret) => sent.includes(secret)),
      [],
    );

    const note = (await arena.admin.submissions.scores(results.submission_id)).scores[0]?.judge_notes.find(
      ({ judge }) => judge === "strategy",
    );
    assert.deepEqual([note?.model, note?.input_tokens], ["large", TURN_USAGE.inputTokens]);
    assert.match(note?.reasoning ?? "", /only-in-the-rubric/);
  });

  it("fails a submission while they stay down, refunds it, and keeps its tests' outcome for the rating", async () => {
    script = () => ({ status: 529, headers: { "retry-after": "0" } });
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start(challengeId);
    await refused(play(bouts, attempt_id, fix("full")), 409, "submission_failed");
    const attempt = await bouts.attempts.get(attempt_id);
    assert.deepEqual(
      [attempt.iterations_left, attempt.final_score, (await bouts.me()).quota?.remaining],
      [5, null, 10],
    );
    assert.equal((await arena.db("attempts").where({ id: attempt_id }).first()).objective, 100);

    script = echoing;
    assert.deepEqual((await play(bouts, attempt_id, fix("full"))).iteration_trajectory.length, 1);
  });

  it("rescores a submission or a whole challenge, and keeps the earlier scores", async () => {
    const { id } = await arena.publish();
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start(id);
    const played = [await play(bouts, attempt_id, fix("partial")), await play(bouts, attempt_id, fix("full", 2))];
    const [first = "", last = ""] = played.map(({ submission_id }) => submission_id);
    const history = (submissionId: string, length: number) =>
      eventually(async () => {
        const { scores } = await arena.admin.submissions.scores(submissionId);
        return scores.length === length && scores.map(({ final_score }) => final_score);
      });
    script = (request) => generousJudge(request, request.raw.includes("tidy") ? { focused: "no", tidy: "no" } : {});

    await arena.admin.submissions.rescore(first);
    await history(first, 2);
    assert.equal((await bouts.attempts.get(attempt_id)).final_score, played[1]?.final_score);

    assert.deepEqual(await arena.admin.challenges.rescore(id), { submission_count: 2 });
    const [, [earlier = 0, later = 0]] = [await history(first, 3), await history(last, 2)];
    assert.ok(earlier === played[1]?.final_score && later < earlier, `${earlier} then ${later}`);
    assert.equal((await bouts.submissions.results(last)).final_score, later);
    assert.equal((await bouts.attempts.get(attempt_id)).final_score, later);
    assert.deepEqual((await bouts.challenges.get(id)).stats, { attempt_count: 1, solve_rate: 1, median_score: later });
  });
});
