import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { after, describe, it } from "mocha";
import { findPostgresPrograms } from "../../server/src/platform/cluster.ts";
import { Arena, play } from "../arena.ts";
import { openSshClient } from "../attempts/sftp-client.ts";
import { newDatabase } from "../postgres.ts";
import { fix } from "../till.ts";

describe("a backup", () => {
  const [original, restored] = [new Arena(), new Arena()];
  after(() => Promise.all([original.stop(), restored.stop()]));

  it("restored by the manual's own steps serves the same results, leaderboard, keys and host key", async () => {
    await original.start({ DATABASE_URL: "", BOUTS_SECRET: "" });
    const { key, bouts } = await original.user();
    const attempt = await bouts.attempts.start((await original.publish()).id);
    const { submission_id } = await play(bouts, attempt.attempt_id, fix("partial"));
    const ssh = await openSshClient();
    assert.ok((await ssh.sftp(attempt, "ls")).ok);
    const served = (arena: Arena) =>
      Promise.all(
        [`submissions/${submission_id}/results`, "leaderboard", "challenges"].map(async (path) => {
          const { status, json } = await arena.fetch("GET", path, { key });
          assert.equal(status, 200, path);
          return json;
        }),
      );

    const manual = (await readFile("docs/operating.md", "utf8")).split("## Backup and restore")[1] ?? "";
    const steps = Array.from(manual.matchAll(/```sh\n([^`]+)```/g), (block) => block[1]).join("");
    const DATABASE_URL = await newDatabase("template0");
    const env = {
      PATH: `${findPostgresPrograms()}:${process.env.PATH}`,
      BOUTS_DATA_DIR: original.env.BOUTS_DATA_DIR,
      DATABASE_URL,
    };
    const { stdout } = await promisify(execFile)("sh", ["-ec", `${steps}printenv BOUTS_SECRET`], {
      cwd: ssh.folder,
      env,
    });
    await restored.start({ DATABASE_URL, BOUTS_SECRET: stdout.trim() });

    assert.deepEqual(await served(restored), await served(original));
    const again = restored.client(key);
    const { ok, output } = await ssh
      .sftp(await again.attempts.get(attempt.attempt_id), "ls")
      .finally(() => ssh.close());
    assert.ok(ok, output);
    assert.equal((await play(again, attempt.attempt_id, fix("full", 2))).iteration_trajectory.length, 2);
  });
});
