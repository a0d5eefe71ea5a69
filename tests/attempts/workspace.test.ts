import assert from "node:assert/strict";
import * as fc from "fast-check";
import { before, describe, it } from "mocha";
import { BoutsApiError } from "../../sdk/src/index.ts";
import { lockAttempt } from "../../server/src/attempts/store.ts";
import { changeWorkspace } from "../../server/src/attempts/workspace.ts";
import { queryRow } from "../../server/src/platform/database.ts";
import { play, refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

describe("the workspace", () => {
  const arena = useArena();
  let challengeId = "";
  before(async () => (challengeId = (await arena.publish({ files: { "workspace/a/b": "starter" } })).id));

  async function started() {
    const { bouts } = await arena.user();
    const { attempt_id: id, workspace_credentials } = await bouts.attempts.start(challengeId);
    const read = async () =>
      new Map((await bouts.workspaces.get(id)).files.map(({ path, content }) => [path, content]));
    return { bouts, id, read, token: workspace_credentials.token };
  }

  it("gives files back byte for byte", async () => {
    const { bouts, id } = await started();
    const files = [
      { path: "crlf.txt", content: "\uFEFFone\r\ntwo\r\n\r\n", encoding: "utf8" },
      { path: "döcs/日本語 ?#%.md", content: "naïve 🥊 \0 \\u0000 {a,b} \"'", encoding: "utf8" },
      { path: "empty", content: "", encoding: "utf8" },
      { path: "bytes.bin", content: Buffer.from([0, 255, 254, 13, 10]).toString("base64"), encoding: "base64" },
      { path: "zeros.bin", content: Buffer.alloc(5000).toString("base64"), encoding: "base64" },
      { path: "blank.txt", content: "\t\r\n".repeat(5000), encoding: "utf8" },
      { path: "coloured.log", content: "\u001B[32mpassed\u001B[0m\n".repeat(5000), encoding: "utf8" },
    ] as const;
    await play(bouts, id, { ...fix("full"), files: [...files], deliverables: { "root-cause": "nul \0 and \ud800" } });
    const all = (await bouts.workspaces.get(id)).files;
    for (const file of files) {
      assert.deepEqual(
        all.find(({ path }) => path === file.path),
        file,
      );
      assert.deepEqual(await bouts.workspaces.getFile(id, file.path), file);
    }
  });

  it("is scored as it was when each iteration came, with earlier edits", async () => {
    const { bouts, id } = await started();
    await bouts.workspaces.update(id, { files: fix("full").files });
    const { submission_id } = await bouts.attempts.submit(id, { ...fix("full"), files: [] });
    await bouts.workspaces.update(id, { files: [{ path: "till.js", delete: true }] });
    assert.equal((await bouts.submissions.waitForResults(submission_id)).component_scores.objective, 100);
    const second = await play(bouts, id, { ...fix("full", 2), files: [] });
    assert.equal(second.component_scores.objective, 0);
    assert.match(second.breakdown.load_error ?? "", /till\.js/);
  });

  it("opens to its token, and the token to nothing else, until the attempt closes", async () => {
    const [{ bouts, id, token }, other] = [await started(), await started()];
    const holder = arena.client(token);
    await holder.workspaces.update(id, { files: [{ path: "note", content: "hi" }] });
    assert.equal((await holder.workspaces.getFile(id, "note")).content, "hi");
    await refused(holder.workspaces.get(other.id), 404, "attempt_not_found");
    await refused(holder.attempts.finish(id), 403, "wrong_tier");
    await refused(
      arena.client(token.replace(id.slice(4), other.id.slice(4))).workspaces.get(other.id),
      401,
      "invalid_key",
    );
    await bouts.attempts.finish(id);
    await refused(holder.workspaces.get(id), 401, "invalid_key");
    await refused(bouts.workspaces.update(id, { files: [] }), 409, "attempt_closed");
  });

  it("holds no more than 50 MB", async () => {
    const { bouts, id } = await started();
    const write = (path: string) =>
      bouts.workspaces.update(id, { files: [{ path, content: "x".repeat(9 * 2 ** 20) }] });
    for (const path of ["1", "2", "3", "4", "5", "5"]) await write(path);
    assert.match((await refused(write("6"), 413, "workspace_too_large")).message, /limit is 50 MB/);
  });

  it("refuses a request of far too many files before it reads them", async () => {
    const { bouts, id } = await started();
    const files = Array.from({ length: 4001 }, () => ({ path: "../repeated", content: "" }));
    await refused(bouts.workspaces.update(id, { files }), 413, "workspace_too_large");
    await refused(bouts.attempts.submit(id, { ...fix("full"), files }), 413, "workspace_too_large");
  });

  it("behaves as a plain tree of files under any changes", async () => {
    const path = fc.array(fc.constantFrom("a", "b"), { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
    const change = fc.record({ path, content: fc.constantFrom(undefined, "", "starter", "other") });
    // Many changes at once are checked by another query. Deleting what isn't there changes nothing else.
    const padding = fc
      .constantFrom(0, 30)
      .map((length) => Array.from({ length }, (_, n) => ({ path: `absent-${n}`, content: undefined })));
    const batch = fc.tuple(fc.uniqueArray(change, { selector: (file) => file.path, maxLength: 3 }), padding);
    const batches = fc.array(
      batch.map((parts) => parts.flat()),
      { minLength: 8, maxLength: 8 },
    );
    const property = fc.property(batches, async (updates) => {
      const { bouts, id, read } = await started();
      let model = await read();
      for (const files of updates) {
        const next = new Map(model);
        for (const file of files) {
          if (file.content === undefined) next.delete(file.path);
          else next.set(file.path, file.content);
        }
        const collides = [...next.keys()].some((file) =>
          [...next.keys()].some((other) => other.startsWith(`${file}/`)),
        );
        const reply = await bouts.workspaces
          .update(id, { files: files.map((file) => ({ ...file, delete: file.content === undefined })) })
          .catch((error: unknown) => (error instanceof BoutsApiError ? error.code : error));
        assert.deepEqual(
          reply,
          collides ? "path_conflict" : { file_count: next.size, total_bytes: [...next.values()].join("").length },
        );
        if (!collides) model = next;
      }
      assert.deepEqual(await read(), model);
    });
    await fc.assert(property, { seed: 7, numRuns: 20 });
  });
});

describe("a new arena", () => {
  const arena = useArena();

  it("finds a workspace's files by their keys, though the table was empty when Postgres last looked", async () => {
    const { bouts } = await arena.user();
    const { attempt_id } = await bouts.attempts.start((await arena.publish()).id);
    await arena.db.raw("analyze");
    const { scans, searches } = await arena.db.transaction(async (trx) => {
      const attempt = (await lockAttempt(trx, attempt_id)) ?? assert.fail();
      const revision = await arena.server.services.readRevision(trx, attempt.revision_id);
      for (let count = 0; count < 10; count++) {
        await changeWorkspace(trx, revision, attempt, new Map([[`file${count}`, Buffer.from("text")]]), new Date());
      }
      return queryRow<{ scans: number; searches: number }>(trx)`
        select seq_scan::int as scans, idx_scan::int as searches from pg_stat_xact_user_tables where relname = 'workspace_changes'`;
    });
    assert.deepEqual([scans, searches > 0], [0, true]);
  });
});
