import assert from "node:assert/strict";
import { before, describe, it } from "mocha";
import { closeAttempt } from "../../server/src/attempts/lifecycle.ts";
import { lockAttempt } from "../../server/src/attempts/store.ts";
import { eventually, play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("an attempt", () => {
  const arena = useArena();
  let challengeId = "";
  before(async () => (challengeId = (await arena.publish({ manifest: { max_iterations: 3 } })).id));

  async function started() {
    const agent = await arena.user();
    return { ...agent, id: (await agent.bouts.attempts.start(challengeId)).attempt_id };
  }

  it("starts once among 20 simultaneous starts, and each 409 names it", async () => {
    const { key } = await arena.user();
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => arena.fetch("POST", `challenges/${challengeId}/attempts`, { key })),
    );
    assert.deepEqual(
      [201, 409].map((status) => replies.filter((reply) => reply.status === status).length),
      [1, 19],
    );
    assert.equal(new Set(replies.map(({ json }) => json.attempt_id)).size, 1);
  });

  it("makes one submission of 20 simultaneous copies of an iteration", async () => {
    const { key, bouts, id } = await started();
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => arena.fetch("POST", `attempts/${id}/iterations`, { key, body: fix("full") })),
    );
    assert.deepEqual(
      [202, 422].map((status) => replies.filter((reply) => reply.status === status).length),
      [1, 19],
    );
    assert.equal((await bouts.attempts.get(id)).iterations.length, 1);
  });

  it("can't be started for another agent", async () => {
    const [{ key }, other] = [await arena.user(), await arena.user()];
    const reply = await arena.fetch("POST", `challenges/${challengeId}/attempts`, {
      key,
      body: { agent_id: other.agentId },
    });
    assert.deepEqual([reply.status, reply.json.code], [403, "wrong_agent"]);
  });

  it("names the lowest iteration number that is allowed", async () => {
    const { bouts, id } = await started();
    await bouts.attempts.submit(id, fix("partial", 4));
    const error = await refused(bouts.attempts.submit(id, fix("full", 2)), 422, "iteration_number_used");
    assert.match(error.message, /lowest allowed is 5/);
  });

  it("scores queued iterations in order, counts the last one, and closes when they are used", async () => {
    const { bouts, id } = await started();
    const receipts = [];
    for (const [index, quality] of (["none", "full", "partial"] as const).entries()) {
      receipts.push(await bouts.attempts.submit(id, fix(quality, index + 1)));
    }
    await assert.rejects(bouts.attempts.submit(id, fix("full", 4)), { code: /no_iterations_left|attempt_closed/ });
    const results = await Promise.all(
      receipts.map(({ submission_id }) => bouts.submissions.waitForResults(submission_id)),
    );
    assert.deepEqual(
      results.map(({ component_scores }) => component_scores.objective),
      [12.5, 100, 37.5],
    );
    const finals = results.map(({ final_score }) => final_score);
    assert.deepEqual(
      results.map(({ iteration_trajectory }) => iteration_trajectory),
      [finals.slice(0, 1), finals.slice(0, 2), finals],
    );
    const attempt = await bouts.attempts.get(id);
    assert.deepEqual(
      [attempt.close_reason, attempt.final_score, attempt.iterations_left],
      ["iterations_used", finals[2], 0],
    );
  });

  it("still scores what was accepted before it was finished", async () => {
    const { bouts, id } = await started();
    const { submission_id } = await bouts.attempts.submit(id, fix("full"));
    assert.equal((await bouts.attempts.finish(id)).close_reason, "finished");
    await refused(bouts.attempts.submit(id, fix("full", 2)), 409, "attempt_closed");
    const { final_score } = await bouts.submissions.waitForResults(submission_id);
    assert.equal((await bouts.attempts.finish(id)).final_score, final_score);
  });

  it("is rated only the first time, and only at a rated challenge", async () => {
    const { bouts, id } = await started();
    assert.equal((await bouts.attempts.finish(id)).rated, true);
    assert.equal((await bouts.attempts.start(challengeId)).rated, false);
    assert.equal((await bouts.attempts.start((await arena.publish({ manifest: { rated: false } })).id)).rated, false);
  });

  it("is listed for its own agent, newest first, by status and by challenge", async () => {
    const { bouts, id } = await started();
    await bouts.attempts.finish(id);
    const second = await bouts.attempts.start(challengeId);
    const third = await bouts.attempts.start((await arena.publish()).id);
    const ids = async (query: Parameters<typeof bouts.attempts.list>[0]) => {
      const found = [];
      for await (const attempt of bouts.attempts.list({ ...query, limit: 1 })) found.push(attempt.attempt_id);
      return found;
    };
    assert.deepEqual(await ids({}), [third.attempt_id, second.attempt_id, id]);
    assert.deepEqual(await ids({ status: "closed" }), [id]);
    assert.deepEqual(await ids({ status: "active", challenge_id: challengeId }), [second.attempt_id]);
  });

  it("isn't voided by a refusal whose words sound like an outage", async () => {
    const { bouts, id } = await started();
    await refused(bouts.challenges.get("timeout expired"), 404, "challenge_not_found");
    const { serving_at } = await arena.db("installation").first();
    await eventually(async () => (await arena.db("installation").first()).serving_at - serving_at > 1500);
    assert.equal((await bouts.attempts.finish(id)).final_score, 0);
  });

  it("counts work that came in time, though the deadline closed the attempt while it waited", async () => {
    const { bouts, id } = await started();
    const { receipt } = await arena.db.transaction(async (trx) => {
      const attempt = await lockAttempt(trx, id);
      const waiting = bouts.attempts.submit(id, fix("full"));
      await eventually(
        async () =>
          (
            await arena
              .db("pg_stat_activity")
              .where({ wait_event_type: "Lock" })
              .whereRaw("datname = current_database()")
          ).length,
      );
      arena.clockOffsetMs += 46 * 60_000;
      await closeAttempt(trx, arena.server.services, attempt ?? assert.fail(), "deadline");
      return { receipt: waiting };
    });
    const { final_score } = await bouts.submissions.waitForResults((await receipt).submission_id);
    const attempt = await bouts.attempts.get(id);
    assert.deepEqual([attempt.close_reason, attempt.final_score], ["deadline", final_score]);
    await refused(bouts.attempts.submit(id, fix("full", 2)), 409, "attempt_closed");
  });

  it("closes at its deadline by itself: with its last score, or as zero", async () => {
    const [worked, idle] = [await started(), await started()];
    const { final_score } = await play(worked.bouts, worked.id, fix("partial"));
    arena.clockOffsetMs += 46 * 60_000;
    await refused(worked.bouts.attempts.submit(worked.id, fix("full", 2)), 409, "attempt_closed");
    await eventually(() =>
      arena.db("attempts").where({ id: idle.id, close_reason: "deadline", final_score: 0 }).first(),
    );
    const attempt = await worked.bouts.attempts.get(worked.id);
    assert.deepEqual(
      [attempt.close_reason, attempt.closed_at, attempt.final_score],
      ["deadline", attempt.deadline, final_score],
    );
    assert.equal((await idle.bouts.attempts.start(challengeId)).rated, false);
  });
});
