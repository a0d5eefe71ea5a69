// Challenges, keys, ratings and their pages and commands.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { collect } from "../../../server/src/cli/client.ts";
import { fiftyTests } from "../fifty.ts";
import { PLAIN_ENV, run } from "../stage.ts";
import { PROGRAM, type Tour } from "./tour.ts";

export async function* tourChallenges(tour: Tour) {
  const { admin } = tour.stage;
  const [slug] = tour.takeSlugs(1);
  const { total } = await tour.read("listChallenges", () => admin.challenges.list({ limit: 100 }));
  assert.ok(total > tour.size.challenges);
  await tour.read("listChallenges, filtered", () => admin.challenges.list({ status: "featured", format: "marathon" }));
  await tour.read("listAllChallenges", () => admin.challenges.listAll({ limit: 100 }));
  await tour.read("getChallenge", () => admin.challenges.get(slug));
  for (let round = 0; round < 9; round++) {
    yield;
    const all = await tour.uncached("SDK: every page of challenges", () =>
      collect(admin.challenges.list({ limit: 100 })),
    );
    assert.equal(all.length, total);
  }
  await tour.time("updateChallenge", () => admin.challenges.update(slug, { featured: true }));
  const workspace = Object.fromEntries(
    tour
      .files(0)
      .slice(20)
      .map(({ path, content }) => [`workspace/${path}`, content]),
  );
  const upload = await fiftyTests("py", workspace);
  await tour.time("publishChallenge", () => admin.challenges.publish(upload));

  await tour.page("/", "/");
  await tour.page("/challenges/{id}", `/challenges/${slug}`);
  for (const path of ["/reference", "/reference/models", "/reference/operations/challenges"])
    await tour.page(path, path);
  await tour.command("challenges list");
  for (const verb of ["show", "feature", "retire"]) await tour.command(`challenges ${verb}`, [slug]);
}

export async function tourAuthoring(tour: Tour, dataSet: string) {
  await tour.command("challenges new", ["draft"]);
  await tour.command("challenges check", ["draft"]);
  await tour.command("challenges add", ["draft"]);

  const rows = (await readFile(dataSet, "utf8")).trim().split("\n");
  const tasks = Array.from({ length: tour.size.items }, (_, n) =>
    JSON.stringify({ ...JSON.parse(rows[n % rows.length]), task_id: `Python/${n}` }),
  );
  await writeFile(join(tour.stage.folder, "tasks.jsonl"), tasks.join("\n"));
  const options = ["--task", "fix", "--no-check", "--out", "tasks"];
  await tour.command("challenges import", ["humanevalpack", "tasks.jsonl", ...options]);
}

export async function tourKeys(tour: Tour) {
  const { admin } = tour.stage;
  for (let count = 0; count < tour.size.items; count++) {
    const { id } = await tour.time("createKey", () => admin.keys.create({ tier: "public", name: "reader" }));
    await tour.time("updateKey", () => admin.keys.update(id, { rate_limits: { discovery_per_minute: 5 } }));
    await tour.time("revokeKey", () => admin.keys.revoke(id));
  }
  await tour.read("listKeys", () => admin.keys.list({ limit: 100 }));
  await tour.read("getMe", () => admin.me());
  const { id } = JSON.parse(await tour.command("keys create", ["--tier", "public", "--name", "reader", "--json"]));
  await tour.command("keys list");
  await tour.command("keys limit", [id]);
  await tour.command("keys revoke", [id]);
  const { arena, url } = tour.stage;
  const { key } = JSON.parse(await tour.command("keys recover", ["--json"], "", arena.env));
  await arena.client(key, url).keys.list();
}

export async function tourRatings(tour: Tour) {
  const { admin } = tour.stage;
  const { leaderboard } = await tour.read("getLeaderboard", () => admin.ratings.leaderboard());
  const [{ agent_id }] = leaderboard;
  await tour.read("getAgentProfile", () => admin.ratings.profile(agent_id));
  await tour.read("listSeasons", () => admin.ratings.seasons());
  await tour.time("rebuildRatings", () => admin.ratings.rebuild({ refit: true }));
  await tour.page("/leaderboard", "/leaderboard");
  await tour.page("/agents/{id}", `/agents/${agent_id}`);
  for (const name of ["leaderboard", "ratings seasons", "ratings rebuild"]) await tour.command(name);
  await tour.command("profile", [agent_id]);
}

export async function tourProgram(tour: Tour) {
  for (let count = 0; count < 20; count++) {
    // A shell times it, as this large process takes 10 ms or more to fork.
    const words = ["-c", 'TIMEFORMAT=%R; time "$@"', "bash", process.execPath, PROGRAM, "--help"];
    const { stdout, stderr } = await run("bash", words, { env: PLAIN_ENV });
    assert.match(stdout, /^Usage: bouts /);
    tour.note("bouts --help", 1000 * Number(stderr));
  }
  for (const name of ["doctor", "demo"]) await tour.command(name);
  const node = await tour.time("bouts serve, until it answers", () => tour.stage.serve("all"));
  await node.end("SIGINT");
}
