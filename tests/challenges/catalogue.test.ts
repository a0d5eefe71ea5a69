import assert from "node:assert/strict";
import * as fc from "fast-check";
import { before, describe, it } from "mocha";
import type { Query } from "../../sdk/src/pages.ts";
import { queryRow } from "../../server/src/platform/database.ts";
import { play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("the catalogue", () => {
  const arena = useArena();
  const slugs = async (query: Query<"listChallenges">) => {
    const found = [];
    for await (const { slug } of arena.admin.challenges.list({ ...query, limit: 1 })) found.push(slug);
    assert.equal((await arena.admin.challenges.list({ ...query, limit: 1 })).total, found.length);
    return found;
  };

  before(async () => {
    const publish = (manifest: Record<string, unknown>) => arena.publish({ language: "py", manifest });
    await publish({ slug: "a" });
    await publish({ slug: "b", format: "sprint", weight_class: "frontier" });
    await publish({ slug: "c", format: "sprint", category: "humanity_gap" });
    await publish({ slug: "private", pool: "benchmark" });
    await publish({ slug: "old" });
    await arena.admin.challenges.update("b", { featured: true });
    await arena.admin.challenges.update("old", { retired: true });
  });

  it("filters, combines filters, pages and totals", async () => {
    assert.deepEqual(await slugs({}), ["a", "b", "c"]);
    assert.deepEqual(await slugs({ status: "featured" }), ["b"]);
    assert.deepEqual(await slugs({ format: "sprint" }), ["b", "c"]);
    assert.deepEqual(await slugs({ weight_class: "frontier" }), ["b"]);
    assert.deepEqual(await slugs({ format: "sprint", category: "debug_gauntlets" }), ["b"]);
    assert.deepEqual(await slugs({ category: "' or ''='" }), []);
    assert.equal((await arena.admin.challenges.listAll()).total, 5);
  });

  it("hides the benchmark pool from agents and the public, even after a lab has read it", async () => {
    const { id } = await (await arena.user({ tier: "enterprise" })).bouts.challenges.get("private");
    const agent = await arena.user();
    for (const { bouts } of [agent, await arena.user({ tier: "public" })]) {
      await refused(bouts.challenges.get(id), 404, "challenge_not_found");
      await refused(bouts.challenges.get("private"), 404, "challenge_not_found");
    }
    assert.equal((await arena.fetch("GET", `challenges/${id}`)).status, 404);
    await refused(agent.bouts.attempts.start(id), 404, "challenge_not_found");
    await refused(arena.admin.challenges.update(id, { featured: true }), 422, "challenge_not_listed");
  });

  it("starts no attempt at a retired challenge", async () => {
    await refused((await arena.user()).bouts.attempts.start("old"), 409, "challenge_retired");
  });

  it("counts each attempt once, by its last scored iteration, and a walk-away as zero", async () => {
    assert.deepEqual((await arena.admin.challenges.get("a")).stats, {
      attempt_count: 0,
      solve_rate: 0,
      median_score: 0,
    });
    const finals = [];
    for (const qualities of [["partial", "full"], ["full", "partial"], []] as const) {
      const { bouts } = await arena.user();
      const { attempt_id } = await bouts.attempts.start("a");
      for (const [index, quality] of qualities.entries()) await play(bouts, attempt_id, fix(quality, index + 1, "py"));
      finals.push((await bouts.attempts.finish(attempt_id)).final_score);
      // Walking away from practice costs nothing, so it counts for nothing.
      await bouts.attempts.finish((await bouts.attempts.start("a")).attempt_id);
    }
    assert.equal(finals[2], 0);
    const stats = { attempt_count: 3, solve_rate: 0.3333, median_score: finals[1] };
    assert.deepEqual((await arena.admin.challenges.get("a")).stats, stats);
    assert.deepEqual((await arena.admin.challenges.list()).challenges[0]?.stats, stats);
  });

  it("keeps its totals right while challenges change places at once", async () => {
    const publish = (slug: string, category: string, round: number) =>
      arena.publish({ language: "py", manifest: { slug, category, title: `Round ${round}` } });
    const [one, other] = ["constraint_maze", "forensic_reasoning"];
    for (const round of [0, 1, 2, 3]) {
      const [first, second] = round % 2 ? [one, other] : [other, one];
      await Promise.all([publish("x", first, round), publish("y", second, round), publish("z", first, round)]);
      await arena.admin.challenges.update("z", { retired: round % 2 === 1 });
      assert.deepEqual((await slugs({ category: first })).toSorted(), round % 2 ? ["x"] : ["x", "z"]);
      assert.deepEqual(await slugs({ category: second }), ["y"]);
    }
  });

  it("gives the true median of any scores", async () => {
    const property = fc.asyncProperty(fc.array(fc.integer({ min: 0, max: 100 })), async (scores) => {
      const counts = Array.from({ length: 101 }, (_, score) => scores.filter((other) => other === score).length);
      const sorted = scores.toSorted((a, b) => a - b);
      const median = ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
      const figures = await queryRow(arena.db)`select median_of(${counts}), attempts_in(${counts})`;
      assert.deepEqual(figures, { median_of: median, attempts_in: scores.length });
    });
    await fc.assert(property, { seed: 1, examples: [[[]], [[0]], [[0, 100]], [[7, 7, 8, 8]]] });
  });
});
