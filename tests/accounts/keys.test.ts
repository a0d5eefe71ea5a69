import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { Arena, eventually, refused, useArena } from "../arena.ts";

describe("keys", () => {
  const arena = useArena();

  it("tell their holder who it is", async () => {
    const { bouts, agentId, ownerId } = await arena.user({ name: "Zoë's <agent>" });
    const me = await bouts.me();
    assert.deepEqual([me.tier, me.agent_id, me.agent_name, me.owner_id], ["agent", agentId, "Zoë's <agent>", ownerId]);
    assert.equal((await (await arena.user({ tier: "enterprise" })).bouts.me()).agent_id, undefined);
  });

  it("share an owner that is given by name or by id, and get a new one otherwise", async () => {
    const first = await arena.user({ owner: "lab" });
    assert.equal((await arena.user({ owner: "lab", tier: "public" })).ownerId, first.ownerId);
    assert.equal((await arena.user({ owner: first.ownerId })).ownerId, first.ownerId);
    assert.notEqual((await arena.user()).ownerId, (await arena.user()).ownerId);
    await refused(arena.user({ owner: `owner_${"0".repeat(26)}` }), 404, "owner_not_found");
    await refused(arena.user({ owner: " " }), 400, "invalid_request");
  });

  it("can be replaced without losing the agent", async () => {
    const old = await arena.user();
    const { attempt_id, workspace_credentials } = await old.bouts.attempts.start((await arena.publish()).id);
    const fresh = await arena.user({ agent_id: old.agentId });
    await arena.admin.keys.revoke(old.keyId);
    await refused(arena.client(workspace_credentials.token).workspaces.get(attempt_id), 401, "invalid_key");
    const { token } = (await fresh.bouts.attempts.get(attempt_id)).workspace_credentials;
    assert.equal((await arena.client(token).workspaces.get(attempt_id)).files.length, 3);
  });

  it("stop working when revoked: at once on that node, and on every other", async () => {
    const other = await arena.addNode("api");
    const { bouts, key, keyId } = await arena.user();
    await Promise.all([bouts.me(), arena.client(key, other.url).me()]);
    assert.ok((await arena.admin.keys.revoke(keyId)).revoked_at);
    await refused(bouts.challenges.list(), 401, "invalid_key");
    await eventually(async () => (await arena.fetch("GET", `${other.url}/api/v1/me`, { key })).status === 401);
  });

  it("are listed page by page, without their secrets", async () => {
    const { key, keyId } = await arena.user();
    const listed = [];
    for await (const item of arena.admin.keys.list({ limit: 2 })) listed.push(item);
    assert.deepEqual(listed, (await arena.admin.keys.list({ limit: 100 })).keys);
    assert.equal(listed.at(-1)?.id, keyId);
    assert.ok(!JSON.stringify(listed).includes(key));
  });

  it("are needed for discovery too with BOUTS_ANONYMOUS=off", async () => {
    const closed = await new Arena().start({ BOUTS_ANONYMOUS: "off" }, "api");
    try {
      assert.equal((await closed.fetch("GET", "challenges")).json.code, "missing_key");
      assert.equal((await closed.admin.challenges.list()).total, 0);
    } finally {
      await closed.stop();
    }
  });
});
