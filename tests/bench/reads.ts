// The three busiest reads under load, and how soon a write shows on another node.
import assert from "node:assert/strict";
import { Client } from "pg";
import { ADMIN_KEY, type Arena } from "../arena.ts";
import { storeChallenge, storeResult } from "../ratings/history.ts";
import { type Comparison, figure, inTurn, printComparisons, timed, verdict } from "./figures.ts";
import { baselineFile, run, type Stage } from "./stage.ts";

const CONNECTIONS = 32;

/** 50 challenges, and 100 agents with five results each. */
async function seed(arena: Arena) {
  const { services } = arena.server;
  const ids: string[] = [];
  while (ids.length < 50) ids.push(await storeChallenge(services));
  for (let n = 0; n < 100; n++) {
    const agent = await arena.user();
    for (const challengeId of ids.slice(n % 45, (n % 45) + 5)) {
      await storeResult(services, { agent, challengeId, objective: 10 * (n % 11) });
    }
  }
}

function underLoad(url: string, key: string, body: string) {
  const options = ["-t1", `-c${CONNECTIONS}`, "-d2s", "-H", `Authorization: Bearer ${key}`];
  return async (): Promise<number> => {
    const { stdout } = await run("wrk", [...options, "-s", baselineFile("check-replies.lua"), url, "--", body]);
    const { rate, failed } = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
    assert.equal(failed, 0, `wrong replies from ${url}`);
    return rate;
  };
}

/** The longest that a second node went on giving its cached reply after a write to the first. */
async function longestStaleMs(stage: Stage, challengeId: string) {
  const other = stage.arena.client(ADMIN_KEY, (await stage.serve("api")).url);
  const waits: number[] = [];
  for (let featured = true; waits.length < 20; featured = !featured) {
    assert.equal((await other.challenges.get(challengeId)).featured, !featured);
    await stage.admin.challenges.update(challengeId, { featured });
    waits.push(
      await timed(async () => {
        while ((await other.challenges.get(challengeId)).featured !== featured);
      }),
    );
  }
  return Math.max(...waits);
}

export async function reads(stage: Stage) {
  await run("which", ["wrk"]).catch(() => assert.fail("This benchmark needs wrk: sudo apt-get install wrk"));
  await stage.open(seed);
  const { DATABASE_URL } = stage.arena.env;
  const db = new Client(DATABASE_URL);
  await db.connect();
  stage.onClose(() => db.end());
  await db.query("create table baseline_bodies (name text primary key, body json)");
  const fastify = await stage.startBaseline("fastify-server.ts", { DATABASE_URL });
  const { bouts: reader, key } = await stage.user("public");
  const [{ id }] = (await reader.challenges.list()).challenges;

  const comparisons: Comparison[] = [];
  for (const [name, path] of Object.entries({ list: "challenges", detail: `challenges/${id}`, board: "leaderboard" })) {
    const url = `${stage.url}/api/v1/${path}`;
    const body = await (await fetch(url, { headers: { Authorization: `Bearer ${key}` } })).text();
    await db.query("insert into baseline_bodies values ($1, $2)", [name, body]);
    const [bouts, baseline] = await inTurn(
      [underLoad(url, key, body), underLoad(`${fastify.url}/${name}`, key, body)],
      5,
    );
    const what = `GET /${path.replace(id, "{id}")}, ${figure(body.length / 1000)} KB`;
    comparisons.push({ what, unit: "/s", bouts, baseline, target: 2 });
  }
  printComparisons(`Requests a second, ${CONNECTIONS} connections, against Fastify with one query`, comparisons);
  const staleMs = await longestStaleMs(stage, id);
  console.log(`A write showed on another node within ${figure(staleMs)} ms: ${verdict(staleMs < 1000)}`);
}
