import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "mocha";
import { Client } from "pg";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { newDatabase } from "../postgres.ts";

const FOLDER = packageFile("server/src/platform/migrations");

/** Gives the rows of `question`, in a database that `fill` wrote to just before the migration `first`. */
async function afterUpgrade(first: string, fill: string, question: string) {
  const client = new Client({ connectionString: await newDatabase("template0") });
  await client.connect();
  try {
    for (const name of readdirSync(FOLDER).toSorted()) {
      if (name.startsWith(first)) await client.query(fill);
      await client.query(readFileSync(join(FOLDER, name), "utf8"));
    }
    return (await client.query({ text: question, rowMode: "array" })).rows;
  } finally {
    await client.end();
  }
}

const THREE_CHALLENGES = `
  insert into challenges (id, slug, revision_id, title, category, format, weight_class, rated, pool, retired)
  select id, id, id, id, 'any', 'sprint', 'frontier', true, 'public', id = 'c' from unnest('{a,b,c}'::text[]) as id;
  insert into revisions (id, challenge_id, number, digest, manifest, briefing, tests, published_at)
  select id, id, 1, '', '{}', '', '[]', now() from challenges;
  insert into challenge_stats (challenge_id) select id from challenges;`;

describe("an upgrade", () => {
  it("works out the figures of challenges that have been played", async () => {
    const fill = `${THREE_CHALLENGES}
      update challenge_stats set score_counts[1] = 1, score_counts[51] = 1, score_counts[62] = 2 where challenge_id = 'a'`;
    const question = "select attempt_count, median_score from challenge_stats order by challenge_id limit 2";
    assert.deepEqual(await afterUpgrade("008", fill, question), [
      [4, 55.5],
      [0, 0],
    ]);
  });

  it("counts the challenges that there are", async () => {
    const question = "select retired, count from challenge_counts order by retired";
    assert.deepEqual(await afterUpgrade("009", THREE_CHALLENGES, question), [
      [false, 2],
      [true, 1],
    ]);
  });
});
