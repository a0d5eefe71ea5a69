import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, describe, it } from "mocha";
import { Arena, eventually, play, refused } from "../arena.ts";
import { fix } from "../till.ts";

describe("a fault of the platform's", () => {
  let arena: Arena;
  beforeEach(() => (arena = new Arena()));
  afterEach(() => arena.stop());

  it("is 503 at the start, and at /healthz, while nothing can score", async () => {
    await arena.start({}, "api");
    const [{ id }, { bouts }] = [await arena.publish(), await arena.user()];
    assert.ok((await refused(bouts.attempts.start(id), 503, "scoring_unavailable")).retryAfterSeconds);
    assert.equal((await arena.fetch("GET", "/healthz")).status, 503);
    await arena.addNode("worker");
    assert.equal((await arena.fetch("GET", "/healthz")).status, 200);
    const attempt = await bouts.attempts.start(id);
    assert.equal(attempt.rated, true);
    assert.equal((await play(bouts, attempt.attempt_id, fix("full"))).solved, true);
  });

  it("is 503 for a full queue, at no cost, and what was accepted is scored later", async () => {
    await arena.start({ BOUTS_MAX_QUEUE: "1", BOUTS_RATE_LIMITS: "on" }, "api");
    const worker = await arena.addNode("worker");
    const [{ id }, early, late] = [await arena.publish(), await arena.user(), await arena.user()];
    const [first, second] = [await early.bouts.attempts.start(id), await late.bouts.attempts.start(id)];
    await worker.stop();

    const { submission_id } = await early.bouts.attempts.submit(first.attempt_id, fix("full"));
    assert.ok(
      (await refused(late.bouts.attempts.submit(second.attempt_id, fix("full")), 503, "queue_full")).retryAfterSeconds,
    );
    assert.equal((await late.bouts.me()).quota?.remaining, 10);
    const given = await late.bouts.attempts.finish(second.attempt_id);
    assert.deepEqual([given.voided, given.final_score], [true, null]);

    arena.clockOffsetMs += 46 * 60_000;
    assert.equal((await early.bouts.attempts.get(first.attempt_id)).close_reason, "deadline");
    await arena.addNode("worker");
    const { final_score } = await early.bouts.submissions.waitForResults(submission_id);
    assert.equal((await early.bouts.attempts.get(first.attempt_id)).final_score, final_score);
    assert.equal((await late.bouts.attempts.start(id)).rated, true);
  });

  it("in the sandbox is retried, then ends in failed with a refund, and never in a zero", async () => {
    await arena.start({ BOUTS_RATE_LIMITS: "on", BOUTS_LOG_LEVEL: "silent", BOUTS_OUTBOUND_ALLOW: "127.0.0.1" }, "api");
    const worker = await arena.addNode("worker");
    const [{ id }, { bouts }] = [await arena.publish(), await arena.user()];
    const { attempt_id } = await bouts.attempts.start(id);
    const webhook = await bouts.webhooks.create({ url: `${arena.url}/nowhere`, events: ["submission.failed"] });
    await worker.services.sandboxes.close();

    const { submission_id } = await bouts.attempts.submit(attempt_id, fix("full"));
    await refused(bouts.submissions.waitForResults(submission_id), 409, "submission_failed");
    assert.match((await bouts.submissions.get(submission_id)).failure ?? "", /refunded/);
    const [{ payload }] = (await bouts.webhooks.deliveries(webhook.id)).deliveries;
    assert.equal(JSON.parse(payload).submission_id, submission_id);
    assert.equal((await arena.db("submissions").where({ id: submission_id }).first()).faults, 3);
    assert.equal((await bouts.me()).quota?.remaining, 10);
    const attempt = await bouts.attempts.get(attempt_id);
    assert.deepEqual([attempt.iterations_left, attempt.next_iteration_number], [5, 1]);
    assert.equal((await bouts.attempts.finish(attempt_id)).voided, true);
    assert.equal((await bouts.challenges.get(id)).stats.attempt_count, 0);
    assert.equal((await bouts.attempts.start(id)).rated, true);
  });

  it("that comes after a rated attempt has closed still leaves the next attempt rated", async () => {
    await arena.start({ BOUTS_LOG_LEVEL: "silent" }, "api");
    const worker = await arena.addNode("worker");
    const [{ id }, { bouts }] = [await arena.publish(), await arena.user()];
    const { attempt_id } = await bouts.attempts.start(id);
    await worker.services.sandboxes.close();
    const { submission_id } = await bouts.attempts.submit(attempt_id, fix("full"));
    await bouts.attempts.finish(attempt_id);

    const early = await refused(bouts.attempts.start(id), 503, "attempt_being_scored");
    assert.deepEqual([early.attemptId, early.retryAfterSeconds], [attempt_id, 1]);
    await refused(bouts.submissions.waitForResults(submission_id), 409, "submission_failed");
    assert.equal((await bouts.attempts.start(id)).rated, true);
  });

  it("that is a shutdown in the middle of a long grading leaves it to another worker, with the right score", async () => {
    await arena.start({}, "api");
    const worker = await arena.addNode("worker");
    const [{ id }, { bouts }] = [await arena.publish(), await arena.user()];
    // It hangs in every test until the moment given, and is right from then on.
    const [file] = fix("full").files;
    const hang = `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${Date.now() + 9000} - Date.now());`;
    const content = file.content.replace("total(lines) {", `total(lines) { ${hang}`);
    const { attempt_id } = await bouts.attempts.start(id);
    const { submission_id } = await bouts.attempts.submit(attempt_id, {
      ...fix("full"),
      files: [{ ...file, content }],
    });
    await eventually(async () => (await bouts.submissions.get(submission_id)).status !== "queued");
    await worker.stop();
    assert.notEqual((await bouts.submissions.get(submission_id)).status, "complete");
    await arena.addNode("worker");
    assert.equal((await bouts.submissions.waitForResults(submission_id)).solved, true);
  });

  it("voids an attempt whose deadline passed while Bouts was down", async () => {
    await arena.start();
    const [{ id }, { key, bouts }] = [await arena.publish(), await arena.user()];
    const { attempt_id } = await bouts.attempts.start(id);
    await arena.server.stop();
    await sleep(1600);
    arena.clockOffsetMs += 46 * 60_000;

    const back = arena.client(key, (await arena.addNode("all")).url);
    const attempt = await eventually(async () => (await back.attempts.list({ status: "closed" })).attempts[0]);
    assert.deepEqual([attempt.attempt_id, attempt.close_reason, attempt.voided], [attempt_id, "deadline", true]);
    assert.equal((await back.attempts.start(id)).rated, true);
  });
});
