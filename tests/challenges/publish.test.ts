import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { readChallengeFolder } from "../../server/src/challenges/folder.ts";
import { publish } from "../../server/src/challenges/publish.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { Arena, play, refused, useArena } from "../arena.ts";
import { fix, tillFolder } from "../till.ts";

describe("publishing", () => {
  const arena = useArena();

  it("changes nothing for an unchanged folder, and makes a revision of a changed one", async () => {
    const manifest = { slug: "evolving" };
    const [first, same] = await Promise.all([arena.upload({ manifest }), arena.upload({ manifest })]);
    assert.deepEqual([same.id, same.revision, Number(first.changed) + Number(same.changed)], [first.id, 1, 1]);
    const { bouts } = await arena.user();
    const pinned = await bouts.attempts.start(first.id);

    const extra = 'import { test } from "bouts/test";\ntest("added_later", async () => {});\n';
    const files = { "workspace/new.txt": "new", "hidden/extra.test.ts": extra };
    const second = await arena.upload({ manifest: { ...manifest, title: "Renamed" }, files });
    assert.deepEqual([second.id, second.revision, second.changed], [first.id, 2, true]);
    assert.equal((await bouts.challenges.get(first.id)).title, "Renamed");

    await refused(bouts.workspaces.getFile(pinned.attempt_id, "new.txt"), 404, "file_not_found");
    assert.equal((await play(bouts, pinned.attempt_id, fix("full"))).breakdown.static_tests.total, 3);
    await bouts.attempts.finish(pinned.attempt_id);
    const next = await bouts.attempts.start(first.id);
    assert.equal((await play(bouts, next.attempt_id, fix("full"))).breakdown.static_tests.total, 4);
  });

  it("refuses a faulty folder with the cause, and stores nothing", async () => {
    const { total } = await arena.admin.challenges.listAll();
    const faults = [
      [{ manifest: { format: "jog" } }, /challenge\.yaml:3: format: expected/],
      [{ files: { "reference/files/till.js": "export const total = () => 0;" } }, /one_line/],
      [{ files: { "workspace/.git/HEAD": "ref" } }, /\.git/],
    ] as const;
    for (const [options, cause] of faults) {
      assert.match((await refused(arena.upload(options), 422, "invalid_challenge")).message, cause);
    }
    assert.equal((await arena.admin.challenges.listAll()).total, total);
  });

  it("lets a new bundled revision replace a bundled one, but not the operator's own", async () => {
    const { services } = arena.server;
    const folder = await readChallengeFolder(tillFolder());
    const upgrade = (title: string) => {
      const manifest = Buffer.from(String(folder.get("challenge.yaml")).replace("The Till", title));
      const source = parseChallenge(new Map(folder).set("challenge.yaml", manifest), "shipped");
      const record = { digest: source.digest, tests: [] };
      return arena.db.transaction((trx) => publish(trx, services, source, { record, bundled: true }));
    };
    const title = async () => (await arena.admin.challenges.get("shipped")).title;
    await upgrade("First");
    await upgrade("Second");
    assert.equal(await title(), "Second");
    await arena.upload({ manifest: { slug: "shipped", title: "Our own" } });
    await upgrade("Third");
    assert.equal(await title(), "Our own");
  });

  it("adds the bundled pack once, and doesn't revive what was retired", async () => {
    const bundled = await new Arena().start({ BOUTS_BUNDLED: "on" }, "api");
    try {
      await bundled.admin.challenges.update("haunted-microservice", { retired: true });
      const before = await bundled.admin.challenges.listAll({ limit: 100 });
      const restarted = await bundled.addNode("api");
      assert.equal(restarted.firstKeys, undefined);
      assert.deepEqual(await bundled.admin.challenges.listAll({ limit: 100 }), before);
      assert.ok((await restarted.services.catalogue.get("haunted-microservice", false)).retired);
    } finally {
      await bundled.stop();
    }
  });
});
