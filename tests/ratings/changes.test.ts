import assert from "node:assert/strict";
import { mock } from "node:test";
import { before, describe, it } from "mocha";
import type { Bouts } from "../../sdk/src/index.ts";
import { query, type Transaction } from "../../server/src/platform/database.ts";
import { Mirror } from "../../server/src/ratings/mirror.ts";
import { ratingsOf } from "../../server/src/ratings/readers.ts";
import { rebuildRatings, scheduledRefit } from "../../server/src/ratings/rebuild.ts";
import { readListings } from "../../server/src/ratings/store.ts";
import { ADMIN_KEY, eventually, useArena } from "../arena.ts";
import { storeChallenge, storeResult, storeResultIn } from "./history.ts";

describe("ratings in a changing arena", () => {
  const arena = useArena({}, "api");
  let otherNode: Bouts;
  before(async () => (otherNode = arena.client(ADMIN_KEY, (await arena.addNode("api")).url)));

  const challenge = (manifest = {}, starterPasses = 0) =>
    storeChallenge(arena.server.services, manifest, starterPasses);

  /** A new agent with these objectives, by challenge. Gives the function that reads its profile. */
  async function agentWith(objectives: Record<string, number>) {
    const agent = await arena.user();
    for (const [challengeId, objective] of Object.entries(objectives)) {
      await storeResult(arena.server.services, { agent, challengeId, objective });
    }
    return (bouts = arena.admin) => bouts.ratings.profile(agent.agentId);
  }

  it("keep a result with the starter and class that were played, and move it to a new category", async () => {
    const id = await challenge({ slug: "revised", category: "constraint_maze" });
    const early = await agentWith({ [id]: 60 });
    const { elo_overall } = await early();

    await challenge({ slug: "revised", category: "humanity_gap" }, 5);
    const sameProgress = await agentWith({ [id]: 80 });
    await challenge({ slug: "revised", category: "humanity_gap", weight_class: "frontier" }, 5);
    const promoted = await agentWith({ [id]: 80 });

    assert.deepEqual((await early()).elo_by_category, { humanity_gap: elo_overall });
    assert.equal((await sameProgress()).elo_overall, elo_overall);
    assert.ok((await promoted()).elo_overall > elo_overall + 500);
    assert.equal((await arena.admin.ratings.leaderboard({ weight_class: "frontier" })).total, 1);
  });

  it("show nothing of a challenge while it is in the benchmark pool, and keep a retired one", async () => {
    const [moved, retired] = [await challenge({ slug: "moved", category: "forensic_reasoning" }), await challenge()];
    const profile = await agentWith({ [moved]: 100, [retired]: 50 });
    const shown = await profile();
    await arena.admin.challenges.update(retired, { retired: true });
    await challenge({ slug: "moved", category: "forensic_reasoning", pool: "benchmark" });

    const hidden = await profile();
    assert.equal(hidden.challenges_completed, 1);
    assert.doesNotMatch(JSON.stringify(hidden), new RegExp(`${moved}|forensic_reasoning`));
    await challenge({ slug: "moved", category: "forensic_reasoning" });
    assert.deepEqual(await profile(), shown);
  });

  it("take in a result that commits after a later one was read", async () => {
    const { services } = arena.server;
    const [challengeId, slow, quick] = [await challenge(), await arena.user(), await arena.user()];
    const mirror = new Mirror(services);
    const known = async () => {
      const { roster } = await mirror.current();
      return [slow, quick].map(({ agentId }) => roster.slotOf(agentId) !== undefined);
    };
    await known();
    const other = await challenge();
    await arena.db.transaction(async (trx) => {
      await storeResultIn(trx, services, { agent: slow, challengeId, objective: 10 });
      await storeResult(services, { agent: quick, challengeId: other, objective: 10 });
      assert.deepEqual(await known(), [false, true]);
    });
    assert.deepEqual(await known(), [true, true]);
  });

  it("are repaired on every node by a rebuild, after stored results were changed by hand", async () => {
    const [raised, struck] = [await challenge(), await challenge()];
    const [profile, struckOff] = [await agentWith({ [raised]: 10 }), await agentWith({ [struck]: 10 })];
    const [{ elo_overall }] = await Promise.all([profile(), profile(otherNode)]);
    await arena.db("attempts").where({ challenge_id: raised }).update({ objective: 90 });
    await arena.db("attempts").where({ challenge_id: struck }).update({ rated: false });
    await arena.admin.ratings.rebuild();
    assert.ok((await profile()).elo_overall > elo_overall);
    assert.equal((await struckOff()).rank, null);
    await eventually(async () => (await profile(otherNode)).elo_overall > elo_overall);
  });

  it("are read again once for each rebuild, whichever node makes it", async () => {
    const { mirror } = ratingsOf(arena.server.services);
    const { mock: rereads } = mock.method(mirror, "reread");
    for (const [earlier, node] of [arena.admin, otherNode, arena.admin].entries()) {
      await node.ratings.rebuild();
      await mirror.current();
      assert.equal(rereads.callCount(), earlier + 1);
    }
    rereads.restore();
  });

  it("are read for every agent, in however many batches", async () => {
    const { services } = arena.server;
    const [challengeId, agent] = [await challenge(), await arena.user()];
    await query(arena.db)`
      insert into agents (id, owner_id, name, created_at)
      select 'agent_00' || n, ${agent.ownerId}, 'Older, and idle', now() from generate_series(1, 2500) n`;
    await storeResult(services, { agent, challengeId, objective: 10 });
    const mirror = new Mirror(services);
    assert.notEqual((await mirror.current()).roster.slotOf(agent.agentId), undefined);
    await arena.db("attempts").where({ challenge_id: challengeId }).update({ rated: false });
    assert.equal((await mirror.reread()).roster.slotOf(agent.agentId), undefined);
  });

  it("keep a result that comes in while a rebuild reads what was there before it", async () => {
    const { services } = arena.server;
    const [challengeId, agent] = [await challenge(), await arena.user()];
    const mirror = new Mirror(services);
    await mirror.current();
    const rereadThePast = async (trx: Transaction) => {
      await query(trx)`select from agents limit 1`;
      await storeResult(services, { agent, challengeId, objective: 10 });
      const [ledger] = await Promise.all([mirror.reread(trx), mirror.current()]);
      assert.notEqual(ledger.roster.slotOf(agent.agentId), undefined);
    };
    await arena.db.transaction(rereadThePast, { isolationLevel: "repeatable read" });
  });

  it("take results while a refit is under way", async () => {
    const id = await challenge();
    await agentWith({ [id]: 10 });
    await arena.db.transaction(async (trx) => {
      await rebuildRatings(trx, arena.server.services, true);
      assert.equal((await (await agentWith({ [id]: 10 }))()).challenges_completed, 1);
    });
  });

  it("are refitted once an hour, and every node follows", async () => {
    const [hard, easy] = [await challenge(), await challenge()];
    for (let count = 0; count < 5; count++) await agentWith({ [hard]: 0, [easy]: 100 });
    const profile = await agentWith({ [hard]: 50 });
    const { elo_overall } = await profile(otherNode);
    const { revision_id } = await arena.db("challenges").where({ id: hard }).first();
    const hardRating = async () => Number((await readListings(arena.db, [revision_id])).get(revision_id)?.rating);
    const chore = scheduledRefit(arena.server.services);

    await chore.run();
    assert.equal(await hardRating(), 1000);
    await query(arena.db)`update rating_state set refitted_at = now() - interval '61 minutes'`;
    await Promise.all([chore.run(), chore.run()]);
    assert.ok((await hardRating()) > 1100);
    await eventually(async () => (await profile(otherNode)).elo_overall > elo_overall + 100);

    const scheduled = await profile();
    assert.ok((await arena.admin.ratings.rebuild({ refit: true })).challenges_refitted >= 2);
    assert.deepEqual(await profile(), scheduled);
  });
});
