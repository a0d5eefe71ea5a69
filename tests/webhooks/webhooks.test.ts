import assert from "node:assert/strict";
import { after, before, describe, it } from "mocha";
import { Webhook } from "standardwebhooks";
import { verifyWebhook, type Bouts, type EventName } from "../../sdk/src/index.ts";
import { eventually, play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";
import { startReceiver } from "./receiver.ts";

const ALL: EventName[] = ["submission.complete", "submission.failed", "benchmark.complete", "challenge.featured"];

describe("webhooks", () => {
  const arena = useArena({ BOUTS_OUTBOUND_ALLOW: "127.0.0.1" });
  const statuses = new Map<string, number | undefined>();
  let receiver: Awaited<ReturnType<typeof startReceiver>>;
  before(async () => (receiver = await startReceiver(({ path }) => (statuses.has(path) ? statuses.get(path) : 204))));
  after(() => receiver.close());

  const hook = (bouts: Bouts, path: string, events = ALL) =>
    bouts.webhooks.create({ url: receiver.url + path, events });
  const nth = (path: string, index: number) => eventually(() => receiver.at(path)[index]);
  const newest = async (bouts: Bouts, id: string) => (await bouts.webhooks.deliveries(id)).deliveries[0];
  const afterTries = (bouts: Bouts, id: string, tries: number) =>
    eventually(async () => {
      const delivery = await newest(bouts, id);
      return delivery?.tries === tries && delivery;
    });

  it("deliver a flat payload that the standardwebhooks library and the SDK verify", async () => {
    const { bouts } = await arena.user();
    const { secret } = await hook(bouts, "/flat");
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    const { submission_id, final_score } = await play(bouts, attempt_id, fix("full"));

    const { body, headers } = await nth("/flat", 0);
    const event = verifyWebhook(secret, Buffer.from(body), headers);
    assert.deepEqual(event, {
      event: "submission.complete",
      submission_id,
      attempt_id,
      final_score,
      timestamp: event.timestamp,
    });
    assert.deepEqual(new Webhook(secret).verify(body, JSON.parse(JSON.stringify(headers))), event);
    assert.throws(() => verifyWebhook(secret, body.replace(`${final_score},`, "100,"), headers), /not a genuine/);
  });

  it("go only to keys that could read the event, want it, and aren't revoked", async () => {
    const player = await arena.user();
    const others = {
      sibling: await arena.user({ owner: player.ownerId }),
      lab: await arena.user({ owner: player.ownerId, tier: "enterprise" }),
      stranger: await arena.user(),
    };
    const revoked = await arena.user({ agent_id: player.agentId });
    const revokedHook = await hook(revoked.bouts, "/revoked");
    await arena.admin.keys.revoke(revoked.keyId);
    const own = await hook(player.bouts, "/own", ["submission.complete"]);
    const hooks = await Promise.all(
      Object.entries(others).map(async ([name, { bouts }]) => ({ name, bouts, ...(await hook(bouts, `/${name}`)) })),
    );

    const { id } = await arena.publish();
    await play(player.bouts, (await player.bouts.attempts.start(id)).attempt_id, fix("full"));
    await arena.admin.challenges.update(id, { featured: true });
    await arena.admin.challenges.update(id, { featured: true });

    const eventsOf = async (bouts: Bouts, webhookId: string) =>
      (await bouts.webhooks.deliveries(webhookId)).deliveries.map(({ event }) => event);
    assert.deepEqual(await eventsOf(player.bouts, own.id), ["submission.complete"]);
    for (const other of hooks) {
      assert.deepEqual(await eventsOf(other.bouts, other.id), ["challenge.featured"], other.name);
      assert.equal(JSON.parse((await nth(`/${other.name}`, 0)).body).challenge_id, id);
    }
    assert.deepEqual(await arena.db("deliveries").where({ webhook_id: revokedHook.id }), []);
  });

  it("let no slow receiver delay another", async () => {
    const { bouts } = await arena.user();
    const [slow, quick] = [await hook(bouts, "/slow"), await hook(bouts, "/quick")];
    statuses.set("/slow", undefined);
    for (let n = 0; n < 40; n++) await bouts.webhooks.test(slow.id);
    await nth("/slow", 0);
    await bouts.webhooks.test(quick.id);
    await nth("/quick", 0);
    assert.ok((await bouts.webhooks.deliveries(slow.id, { limit: 100 })).deliveries.every(({ tries }) => tries === 0));
    await bouts.webhooks.delete(slow.id);
    assert.deepEqual(
      (await bouts.webhooks.list()).webhooks.map(({ id }) => id),
      [quick.id],
    );
  });

  it("are disabled by a 410, until their holder sends something again", async () => {
    const { bouts } = await arena.user();
    const { id } = await hook(bouts, "/gone");
    statuses.set("/gone", 410);
    const delivery = await bouts.webhooks.test(id);
    await eventually(async () => (await bouts.webhooks.list()).webhooks[0]?.disabled);
    await arena.admin.challenges.update((await arena.publish()).id, { featured: true });
    assert.deepEqual([(await newest(bouts, id))?.id, (await newest(bouts, id))?.status], [delivery.id, "failed"]);

    statuses.delete("/gone");
    await bouts.webhooks.redeliver(id, delivery.id);
    assert.equal((await nth("/gone", 1)).headers["webhook-id"], delivery.id);
    await eventually(async () => (await newest(bouts, id))?.status === "delivered");
    assert.equal((await bouts.webhooks.list()).webhooks[0]?.disabled, false);
  });

  it("retry on the standard schedule with the same id, and follow no redirect", async () => {
    const { bouts } = await arena.user();
    const { id } = await hook(bouts, "/flaky");
    statuses.set("/flaky", 307);
    await bouts.webhooks.test(id);
    for (const [index, seconds] of [5, 300].entries()) {
      const delivery = await afterTries(bouts, id, index + 1);
      assert.ok(delivery && delivery.status === "pending" && delivery.last_result === "HTTP 307");
      const waitMs = Date.parse(delivery.next_try_at ?? "") - Date.now() - arena.clockOffsetMs;
      assert.ok(waitMs <= seconds * 1000 && waitMs > (seconds - 60) * 1000);
      if (index === 1) statuses.delete("/flaky");
      arena.clockOffsetMs += seconds * 1000;
    }
    await eventually(async () => (await newest(bouts, id))?.status === "delivered");
    assert.equal(new Set(receiver.at("/flaky").map(({ headers }) => headers["webhook-id"])).size, 1);
    assert.deepEqual(receiver.at("/elsewhere"), []);
  });

  it("sign with the old secret too for a day after a rotation", async () => {
    const { bouts } = await arena.user();
    const old = await hook(bouts, "/rotated");
    const fresh = await bouts.webhooks.rotate(old.id);
    const verify = async (secret: string, index: number) => {
      const { body, headers } = await nth("/rotated", index);
      return verifyWebhook(secret, body, headers).event;
    };
    await bouts.webhooks.test(old.id);
    assert.deepEqual([await verify(old.secret, 0), await verify(fresh.secret, 0)], ["webhook.test", "webhook.test"]);
    arena.clockOffsetMs += 25 * 60 * 60_000;
    await bouts.webhooks.test(old.id);
    assert.equal(await verify(fresh.secret, 1), "webhook.test");
    await assert.rejects(verify(old.secret, 1), /not a genuine/);
  });

  it("refuse a URL that isn't http, and by default one that isn't public", async () => {
    const { bouts, key } = await arena.user();
    await refused(bouts.webhooks.create({ url: "javascript:alert(1)", events: ALL }), 400, "invalid_request");
    const strict = arena.client(key, (await arena.addNode("api", { BOUTS_OUTBOUND_ALLOW: "" })).url);
    assert.match((await refused(hook(strict, "/private"), 422, "url_refused")).message, /BOUTS_OUTBOUND_ALLOW/);
  });

  it("are forgotten after 30 days, as are idempotency records after one", async () => {
    const counts = async () => [
      (await arena.db("deliveries").whereNull("next_try_at")).length,
      (await arena.db("idempotency_records")).length,
    ];
    assert.ok((await counts()).every((count) => count > 0));
    arena.clockOffsetMs += 31 * 24 * 60 * 60_000;
    await arena.addNode("all");
    await eventually(async () => (await counts()).every((count) => count === 0));
  });
});
