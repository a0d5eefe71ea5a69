// Times boards, profiles and scoring on a large arena, over HTTP, against `bouts serve` in a process of its own.
// Usage: npm run bench:boards [-- AGENTS]
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Bouts } from "../../sdk/src/index.ts";
import type { Query } from "../../sdk/src/pages.ts";
import { CATEGORIES, FORMATS, WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { table } from "../../server/src/cli/client.ts";
import { allowIdling, query } from "../../server/src/platform/database.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { ADMIN_KEY, Arena, play } from "../arena.ts";
import { agentConfig, LOOPBACK } from "../benchmarks/lab.ts";
import { startScriptedEndpoint } from "../models/scripted-endpoint.ts";
import { mochaGlobalSetup as startPostgres, mochaGlobalTeardown as stopPostgres } from "../postgres.ts";
import { serve, workerOf } from "../program.ts";
import { dice } from "../ratings/dice.ts";
import { storeChallenge } from "../ratings/history.ts";
import { fix } from "../till.ts";
import { collectOwnGarbage, quantile } from "./figures.ts";
import { memoryMb, watchStolenTime } from "./processes.ts";

const AGENTS = Number(process.argv[2] ?? 100_000);
const CHALLENGES = 1000;
const READ_TARGET_MS = 25;
const MEMORY_TARGET_MB = 300;

/** A refit may take a share of the cores, but scoring must not wait for it. */
const SLOWDOWN_TARGET = 2;

const random = dice(1);
const rows: (string | number)[][] = [];

async function timed<Value>(times: number[], call: () => PromiseLike<Value>) {
  collectOwnGarbage();
  const start = performance.now();
  const value = await call();
  times.push(performance.now() - start);
  return value;
}

function verdict(met: boolean) {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}

function report(name: string, times: number[], met?: boolean) {
  const figures = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  rows.push([name, times.length, ...figures, met === undefined ? "" : verdict(met)]);
}

function reportRead(name: string, times: number[]) {
  report(name, times, quantile(times, 0.99) < READ_TARGET_MS);
}

async function fill({ db, server }: Arena) {
  for (let index = 0; index < CHALLENGES; index++) {
    await storeChallenge(server.services, {
      category: CATEGORIES[Math.floor(index / WEIGHT_CLASSES.length) % CATEGORIES.length],
      weight_class: WEIGHT_CLASSES[index % WEIGHT_CLASSES.length],
      format: FORMATS[index % FORMATS.length],
    });
  }
  await db.transaction(async (trx) => {
    await allowIdling(trx);
    await query(trx)`select set_config('bench.agents', ${String(AGENTS)}, true)`;
    await trx.raw(readFileSync(packageFile("tests/bench/boards.sql"), "utf8"));
  });
  await db.raw("vacuum analyze");
  await db.raw("checkpoint");
}

/** Reads up to `most` pages from the top, and checks their ranks. */
async function walk(bouts: Bouts, filter: Query<"getLeaderboard">, most: number, times: number[]) {
  let [cursor, seen] = ["", 0];
  for (let pages = 0; pages < most && (pages === 0 || cursor); pages++) {
    const page = await timed(times, () => bouts.ratings.leaderboard({ ...filter, cursor }));
    for (const { rank } of page.leaderboard) assert.equal(rank, ++seen);
    cursor = page.next_cursor;
    assert.equal(cursor === "", seen === page.total);
  }
}

// No request is repeated while it could be cached, so each is worked out afresh.
async function timeReads(bouts: Bouts) {
  const [whole, filtered, profiles]: [number[], number[], number[]] = [[], [], []];
  await walk(bouts, { limit: 200 }, Infinity, whole);
  reportRead("Every page of the whole board, 200 a page", whole);

  const seasons = (await bouts.ratings.seasons()).seasons.map(({ id }) => id);
  const maybe = <Value>(values: readonly Value[]) => (random.uniform() < 0.5 ? random.sample(values, 1)[0] : undefined);
  for (let limit = 1; limit < 200; limit++) {
    const filter = { category: maybe(CATEGORIES), weight_class: maybe(WEIGHT_CLASSES), format: maybe(FORMATS) };
    await walk(bouts, { ...filter, season: maybe(seasons), limit }, 4, filtered);
  }
  reportRead("Pages under random filters, 1 to 199 a page", filtered);

  for (let n = 25; n <= Math.min(AGENTS, 15_000); n += 25) {
    const profile = await timed(profiles, () => bouts.ratings.profile(`agent_${String(n).padStart(26, "0")}`));
    assert.equal(profile.mean_scores.sample_count, Math.min(100, profile.challenges_completed));
  }
  reportRead("Profiles", profiles);
}

/** A run's results place its score among all established agents. */
async function endedRun(bouts: Bouts, challengeId: string) {
  const endpoint = await startScriptedEndpoint("anthropic", () => ({ text: "I give up." }));
  try {
    const run = await bouts.benchmarks.create({ agent_config: agentConfig(endpoint), challenge_ids: [challengeId] });
    return (await bouts.benchmarks.wait(run.benchmark_id)).benchmark_id;
  } finally {
    await endpoint.close();
  }
}

/** New agents each play once while `more` holds, and must be on the board at once. A run's results are read after each. */
async function timeBouts(
  arena: Arena,
  url: string,
  challengeId: string,
  more: (played: number) => boolean,
  runId?: string,
) {
  const [scoring, reading, results]: [number[], number[], number[]] = [[], [], []];
  const admin = arena.client(ADMIN_KEY, url);
  let { total } = await admin.ratings.leaderboard();
  while (more(scoring.length)) {
    const bouts = arena.client((await admin.keys.create({ tier: "agent", name: "Newcomer" })).key, url);
    const { attempt_id } = await bouts.attempts.start(challengeId);
    assert.ok((await timed(scoring, () => play(bouts, attempt_id, fix("full")))).solved);
    assert.equal((await timed(reading, () => bouts.ratings.leaderboard())).total, ++total);
    if (runId) assert.ok((await timed(results, () => admin.benchmarks.results(runId))).comparison.sample_count > 0);
  }
  return { scoring, reading, results };
}

async function measure(arena: Arena, url: string, challengeId: string) {
  const bouts = arena.client(ADMIN_KEY, url);
  const [loading, refitting]: [number[], number[]] = [[], []];
  await timed(loading, () => bouts.ratings.leaderboard({}, { timeoutMs: 600_000 }));
  report("A node's first read, which loads the results", loading);
  await timeReads(bouts);

  const runId = await endedRun(bouts, challengeId);
  const idle = await timeBouts(arena, url, challengeId, (played) => played < 200, runId);
  reportRead("The top page, straight after a new result", idle.reading);
  reportRead("A run's results, straight after a new result", idle.results);
  report("Submit to result", idle.scoring);

  let refitted = false;
  const refit = timed(refitting, () => bouts.ratings.rebuild({ refit: true }));
  const [busy, { result_count }] = await Promise.all([
    timeBouts(arena, url, challengeId, () => !refitted),
    refit.finally(() => (refitted = true)),
  ]);
  const slowdown = quantile(busy.scoring, 0.5) / quantile(idle.scoring, 0.5);
  report("Submit to result during a refit", busy.scoring, slowdown < SLOWDOWN_TARGET);
  reportRead("The top page during a refit", busy.reading);
  const after = await timeBouts(arena, url, challengeId, (played) => played < 100);
  reportRead("The top page just after a refit", after.reading);
  report("A rebuild with a refit", refitting);
  console.log(`${AGENTS} agents, ${result_count} results, ${CHALLENGES} challenges. Times are in milliseconds.`);
  console.log(table(["WHAT", "COUNT", "MEDIAN", "P99", "MOST", ""], rows));
}

await startPostgres();
const arena = new Arena();
try {
  await fill(await arena.start(LOOPBACK, "api"));
  const { id } = await arena.publish();
  await arena.server.stop();
  const server = await serve(arena.env);
  try {
    const stolenTime = watchStolenTime();
    await measure(arena, server.url, id);
    console.log(stolenTime());
    for (const [part, pid] of Object.entries({ API: server.pid, worker: workerOf(server.pid) })) {
      const peakMb = memoryMb(pid, "at its peak");
      console.log(`The ${part}'s peak memory: ${peakMb.toFixed(0)} MB, ${verdict(peakMb < MEMORY_TARGET_MB)}`);
    }
  } finally {
    await server.end("SIGINT");
  }
} finally {
  await arena.stop();
  await stopPostgres();
}
