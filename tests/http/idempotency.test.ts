import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("Idempotency-Key", () => {
  const arena = useArena();

  it("gives 20 simultaneous copies, on two nodes, one and the same answer", async () => {
    const other = await arena.addNode("api");
    const { id } = await arena.publish();
    const { bouts, key } = await arena.user();
    const clients = Array.from({ length: 20 }, (_, n) => (n % 2 ? bouts : arena.client(key, other.url)));

    const starts = await Promise.all(clients.map((client) => client.attempts.start(id, { idempotencyKey: "start" })));
    assert.equal(new Set(starts.map((start) => JSON.stringify(start))).size, 1);
    const attemptId = starts[0]?.attempt_id ?? "";
    const receipts = await Promise.all(
      clients.map((client) => client.attempts.submit(attemptId, fix("full"), { idempotencyKey: "submit" })),
    );
    assert.equal(new Set(receipts.map(({ submission_id }) => submission_id)).size, 1);
    assert.equal((await bouts.attempts.get(attemptId)).iterations.length, 1);
  });

  it("refuses the same key with another request, and does nothing", async () => {
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    await bouts.attempts.submit(attempt_id, fix("partial"), { idempotencyKey: "once" });
    await refused(
      bouts.attempts.submit(attempt_id, fix("full", 2), { idempotencyKey: "once" }),
      422,
      "idempotency_key_reused",
    );
    await refused(bouts.attempts.finish(attempt_id, { idempotencyKey: "once" }), 422, "idempotency_key_reused");
    const attempt = await bouts.attempts.get(attempt_id);
    assert.deepEqual([attempt.status, attempt.iterations.length], ["active", 1]);
  });

  it("is the caller's own", async () => {
    const { id } = await arena.publish();
    const [one, two] = [await arena.user(), await arena.user()];
    await one.bouts.attempts.start(id, { idempotencyKey: "mine" });
    assert.equal((await two.bouts.attempts.start(id, { idempotencyKey: "mine" })).agent_id, two.agentId);
  });

  it("isn't used up by a refusal", async () => {
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    await refused(
      bouts.attempts.submit(attempt_id, { iteration_number: 1 }, { idempotencyKey: "k" }),
      422,
      "missing_deliverable",
    );
    assert.equal((await bouts.attempts.submit(attempt_id, fix("full"), { idempotencyKey: "k" })).status, "queued");
  });

  it("never replays a new key, and makes no second one", async () => {
    const create = () => arena.admin.keys.create({ tier: "public", name: "shown-once" }, { idempotencyKey: "key" });
    await create();
    await refused(create(), 409, "never_replayed");
    const { keys } = await arena.admin.keys.list({ limit: 100 });
    assert.equal(keys.filter(({ name }) => name === "shown-once").length, 1);
  });
});
