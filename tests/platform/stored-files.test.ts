import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { readSnapshot } from "../../server/src/attempts/workspace.ts";
import { query, queryRow } from "../../server/src/platform/database.ts";
import { refused, useArena } from "../arena.ts";
import { fix } from "../till.ts";

const READ_PIECE = 32 * 1024;
const SENT_PIECE = 1024 * 1024;

/** No two stretches of it are alike, so pieces that are lost, swapped or repeated show. */
function noise(label: string, outputLength: number) {
  return createHash("shake128", { outputLength }).update(label).digest();
}

function asFile(path: string, content: Buffer) {
  return { path, content: content.toString("base64"), encoding: "base64" } as const;
}

describe("files that travel to and from Postgres in pieces", () => {
  const arena = useArena();

  async function started(challengeId: string) {
    const { bouts } = await arena.user();
    const { attempt_id: id } = await bouts.attempts.start(challengeId);
    const read = async (path: string) => {
      const { content, encoding } = await bouts.workspaces.getFile(id, path);
      return Buffer.from(content, encoding);
    };
    return { bouts, id, read };
  }

  it("come back whole at any size, while other attempts send theirs", async () => {
    const { id: challengeId } = await arena.publish();
    const size = fc
      .tuple(fc.constantFrom(1, READ_PIECE, SENT_PIECE, 2 * SENT_PIECE), fc.integer({ min: -1, max: 1 }))
      .map(([edge, offset]) => edge + offset);
    const sizesOfAttempts = fc.array(fc.array(size, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 2 });
    async function roundTrip(sizes: number[]) {
      const { bouts, id, read } = await started(challengeId);
      const files = sizes.map((length, n) => [`file-${n}`, noise(`${id} ${n}`, length)] as const);
      const sent = [{ path: "till.js", delete: true }, ...files.map((file) => asFile(...file))];
      const { submission_id } = await bouts.attempts.submit(id, { ...fix("full"), files: sent });
      const { revision_id } = await queryRow<{ revision_id: string }>(arena.db)`
        select revision_id from attempts where id = ${id}`;
      const revision = await arena.server.services.readRevision(arena.db, revision_id);
      const snapshot = await readSnapshot(arena.db, revision, submission_id);
      assert.equal(snapshot.has("till.js"), false);
      for (const [path, content] of files) {
        assert.ok(snapshot.get(path)?.equals(content), `${path} in the snapshot`);
        assert.ok((await read(path)).equals(content), `${path} in the workspace`);
      }
    }
    const property = fc.property(sizesOfAttempts, async (both) => {
      await Promise.all(both.map(roundTrip));
    });
    const severalPacks = [SENT_PIECE - 1, 1, 1, SENT_PIECE + 1, 0, 1];
    await fc.assert(property, { seed: 3, numRuns: 5, examples: [[[[SENT_PIECE], severalPacks]]] });
    assert.deepEqual(await query(arena.db)`select position from sent_pieces`, []);
  });

  it("come back whole from a published starter, and leave nothing behind when they are refused", async () => {
    const text = noise("starter", SENT_PIECE).toString("hex");
    const { bouts, id, read } = await started((await arena.upload({ files: { "workspace/data.txt": text } })).id);
    const files = [asFile("data.txt", noise("refused", 2 * SENT_PIECE))];
    await refused(bouts.attempts.submit(id, { iteration_number: 1, files }), 422, "missing_deliverable");
    assert.ok((await read("data.txt")).toString() === text);

    const content = noise("accepted", 2 * SENT_PIECE);
    await bouts.workspaces.update(id, { files: [asFile("data.txt", content)] });
    assert.ok((await read("data.txt")).equals(content));
  });
});
