// npm run test:faults [-- SUBMISSIONS]: plays through crashes, then checks that nothing was lost or counted twice.
import assert from "node:assert/strict";
import type { Bouts } from "../../sdk/src/index.ts";
import { ADMIN_KEY, eventually } from "../arena.ts";
import { fix, till } from "../till.ts";
import { startReceiver } from "../webhooks/receiver.ts";
import { startFleet } from "./fleet.ts";

const OBJECTIVES = { none: 12.5, partial: 37.5, full: 100 };
const PLAYS = [
  ["none", "partial", "none", "partial", "full"],
  ["full", "none", "full", "none", "partial"],
] as const;
const RESUME_LIMIT_SECONDS = 15;

const total = Number(process.argv[2] ?? 1000);
const fleet = await startFleet();
const receiver = await startReceiver();
const admin = fleet.client(ADMIN_KEY);
const submissionIds: string[] = [];

async function newPlayer(number: number) {
  const { key, agent_id = "" } = await admin.keys.create({ tier: "agent", name: `player-${number}` });
  const bouts = fleet.client(key);
  await bouts.webhooks.create({ url: `${receiver.url}/hook`, events: ["submission.complete", "submission.failed"] });
  return { bouts, number, agentId: agent_id };
}

/** Queues a whole attempt's iterations, and checks each score. */
async function playAttempt({ bouts, number }: { bouts: Bouts; number: number }) {
  const language = number % 2 ? "js" : "py";
  const qualities = PLAYS[Math.floor(number / 2) % PLAYS.length] ?? [];
  const { attempt_id } = await bouts.attempts.start(`till-${language}`);
  const sent = [];
  for (const [index, quality] of qualities.entries()) {
    const { submission_id } = await bouts.attempts.submit(attempt_id, fix(quality, index + 1, language));
    submissionIds.push(submission_id);
    sent.push({ submission_id, quality });
  }
  for (const { submission_id, quality } of sent) {
    const { component_scores } = await bouts.submissions.waitForResults(submission_id, {
      signal: AbortSignal.timeout(120_000),
    });
    assert.equal(component_scores.objective, OBJECTIVES[quality], submission_id);
  }
}

async function standings() {
  const entries = [];
  for await (const entry of admin.ratings.leaderboard({ limit: 200 })) entries.push(entry);
  return entries.map(({ agent_id, elo, challenges_completed }) => ({ agent_id, elo, challenges_completed }));
}

async function count(table: string, where: Record<string, unknown> = {}) {
  return (await fleet.db(table).where(where)).length;
}

try {
  for (const language of ["js", "py"] as const)
    await admin.challenges.publish(await till(`till-${language}`, { language }));
  const faults = Object.entries(fleet.faults);
  const rounds = faults.length * Math.ceil(total / 400);
  const players = [];
  for (let number = 0; number < total / PLAYS[0].length; number++) players.push(await newPlayer(number));

  const resumeSeconds = [];
  for (let round = 0; round < rounds; round++) {
    const [name, strike] = faults[round % faults.length] ?? assert.fail();
    const before = submissionIds.length;
    const playing = Promise.all(players.filter(({ number }) => number % rounds === round).map(playAttempt));
    const struck = eventually(() => submissionIds.length > before + 2).then(strike);
    const [seconds] = await Promise.all([struck, playing]);
    if (seconds !== undefined) resumeSeconds.push(seconds);
    console.log(
      `${submissionIds.length} scored, through ${name}${seconds ? `; resumed in ${seconds.toFixed(1)} s` : ""}`,
    );
    assert.deepEqual(fleet.casualties(), []);
  }

  assert.equal(new Set(submissionIds).size, total);
  assert.deepEqual(
    [await count("submissions"), await count("submissions", { status: "complete" }), await count("scores")],
    [total, total, total],
  );
  assert.equal(await count("attempts", { rated: true, close_reason: "iterations_used" }), players.length);
  await eventually(async () => (await count("graphile_worker.jobs", { task_identifier: "score_submission" })) === 0);

  const delivered = () => new Set(receiver.at("/hook").map(({ body }) => JSON.parse(body).submission_id));
  await eventually(() => delivered().size === total);
  assert.deepEqual(delivered(), new Set(submissionIds));

  const board = await standings();
  assert.deepEqual(new Set(board.map(({ agent_id }) => agent_id)), new Set(players.map(({ agentId }) => agentId)));
  assert.ok(board.every(({ challenges_completed }) => challenges_completed === 1));
  assert.ok(Math.max(...resumeSeconds) < RESUME_LIMIT_SECONDS, `takeovers took ${resumeSeconds.join(", ")} s`);
  console.log(
    `${total} submissions: each scored right, stored and rated once, and announced. The slowest takeover took ${Math.max(...resumeSeconds).toFixed(1)} s.`,
  );
} finally {
  receiver.close();
  console.log(...fleet.casualties());
  assert.deepEqual(await fleet.stop(), [0, 0, 0, 0]);
}
