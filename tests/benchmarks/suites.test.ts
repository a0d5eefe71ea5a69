import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { readBundledChallenges } from "../../server/src/challenges/bundled.ts";
import { collect } from "../../server/src/cli/client.ts";
import { CLASS_RATINGS } from "../../server/src/ratings/fit.ts";
import { refused, useArena } from "../arena.ts";
import { solver, turns, useLab } from "./lab.ts";

describe("an operator's suite", () => {
  const lab = useLab();
  const { arena } = lab;

  it("keeps its revisions and ratings when a challenge is republished, refitted and retired", async () => {
    const publish = (title: string) => arena.publish({ language: "py", manifest: { slug: "moving", title } });
    const { id } = await publish("First");
    await arena.admin.suites.create({ name: "frozen", challenge_ids: ["Moving"] });
    await publish("Second");
    await arena.db("challenge_ratings").insert({ challenge_id: id, weight_class: "lightweight", rating: 1111 });
    await arena.admin.suites.create({ name: "frozen", challenge_ids: [id] });
    await arena.admin.challenges.update(id, { retired: true });

    const [first, latest] = [
      await lab.run(turns(), { benchmark_suite: "frozen@1" }),
      await lab.run(turns(), { benchmark_suite: "frozen" }),
    ];
    assert.deepEqual(
      [first, latest].map(({ run, item }) => [run.suite, item.title, item.revision, item.rating]),
      [
        ["frozen@1", "First", 1, 1000],
        ["frozen@2", "Second", 2, 1111],
      ],
    );
    assert.match(
      (await refused(lab.bouts.benchmarks.compare(first.id, latest.id), 409, "not_comparable")).message,
      /revision 1 of moving.*revision 2/,
    );
    const suites = await collect(lab.bouts.suites.list({ limit: 1 }));
    assert.deepEqual(
      suites.map(({ name, version }) => [name, version]),
      [
        ["frozen", 2],
        ["frozen", 1],
      ],
    );
  });

  it("may hold the benchmark pool, of which public and agent keys see nothing, even after a run", async () => {
    const agent = await arena.user();
    const hook = await agent.bouts.webhooks.create({
      url: `${arena.url}/nowhere`,
      events: ["challenge.featured", "submission.complete", "benchmark.complete"],
    });
    const totalBefore = (await agent.bouts.challenges.list()).total;
    const { id } = await arena.publish({ language: "py", manifest: { pool: "benchmark" } });
    await arena.admin.challenges.update(id, { featured: true }).catch(() => {});
    await arena.admin.suites.create({ name: "private", challenge_ids: [id] });
    assert.equal((await lab.run(solver("full"), { benchmark_suite: "private" })).item.ending, "solved");

    for (const { bouts } of [agent, await arena.user({ tier: "public" })]) {
      await refused(bouts.challenges.get(id), 404, "challenge_not_found");
      await refused(bouts.suites.get("private"), 403, "wrong_tier");
      const { challenges, total } = await bouts.challenges.list();
      assert.deepEqual([total, challenges.some((challenge) => challenge.id === id)], [totalBefore, false]);
      assert.equal((await bouts.challenges.list({ status: "featured" })).total, 0);
    }
    await refused(agent.bouts.attempts.start(id), 404, "challenge_not_found");
    assert.deepEqual((await agent.bouts.webhooks.deliveries(hook.id)).deliveries, []);
  });

  it("can't take the standard suite's name", async () => {
    await refused(
      arena.admin.suites.create({ name: "bouts-standard-v2", challenge_ids: [lab.challengeId] }),
      422,
      "suite_name_reserved",
    );
  });
});

describe("the standard suite", () => {
  const arena = useArena({ BOUTS_BUNDLED: "on" }, "api");
  const name = "bouts-standard-v2";

  it("is the bundled pack at its classes' ratings, from an API node's first start", async () => {
    const [{ version, challenges }] = await Promise.all([
      arena.admin.suites.get(name),
      arena.admin.suites.get(name),
      arena.admin.suites.list(),
    ]);
    const pack = (await readBundledChallenges()).map(
      ({ source: { manifest } }) => [manifest.slug, CLASS_RATINGS[manifest.weight_class]] as const,
    );
    assert.deepEqual(new Map(challenges.map(({ slug, rating }) => [slug, rating])), new Map(pack));
    assert.deepEqual([version, (await arena.admin.suites.list()).suites.length], [1, 1]);
  });

  it("keeps a bundled revision that the operator has replaced", async () => {
    const before = await arena.admin.suites.get(name);
    await arena.publish({ language: "py", manifest: { slug: before.challenges[0]?.slug } });
    assert.deepEqual(await arena.admin.suites.get(name), before);
  });

  it("gets a new version when the pack has changed, and keeps the old one", async () => {
    await arena.db("suites").where({ name }).update({ digest: "an earlier pack" });
    assert.deepEqual(
      [(await arena.admin.suites.get(name)).version, (await arena.admin.suites.get(`${name}@1`)).version],
      [2, 1],
    );
  });
});
