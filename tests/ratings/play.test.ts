import assert from "node:assert/strict";
import { before, describe, it } from "mocha";
import type { IterationRequest } from "../../sdk/src/index.ts";
import { scoreSubmissionJob } from "../../server/src/attempts/iterations.ts";
import { addJob } from "../../server/src/platform/jobs.ts";
import { fitRating } from "../../server/src/ratings/fit.ts";
import { eventually, play, useArena } from "../arena.ts";
import { fix } from "../till.ts";

/** The rating from outcomes on lightweight challenges. */
function eloFor(...outcomes: number[]) {
  return Math.round(
    fitRating(outcomes.map((outcome) => ({ challengeRating: 1000, outcome, dispersion: 0.25 }))).rating,
  );
}

const PARTIAL = (37.5 - 12.5) / (100 - 12.5);

describe("playing for a rating", () => {
  const arena = useArena();
  let [first, second] = ["", ""];
  before(async () => {
    [{ id: first }, { id: second }] = await Promise.all([arena.publish(), arena.publish()]);
  });

  const board = async () => (await arena.admin.ratings.leaderboard()).leaderboard;

  async function newAgent() {
    const { bouts, agentId } = await arena.user();
    return {
      bouts,
      entry: async () => (await board()).find((entry) => entry.agent_id === agentId),
      profile: () => bouts.ratings.profile(agentId),
      bout: async (challengeId: string, iteration?: IterationRequest) => {
        const { attempt_id } = await bouts.attempts.start(challengeId);
        const results = iteration && (await play(bouts, attempt_id, iteration));
        await bouts.attempts.finish(attempt_id);
        return { attempt_id, results };
      },
    };
  }

  it("puts an agent on the board, as provisional, with its first result, and follows its last iteration", async () => {
    const { bouts, entry, profile } = await newAgent();
    const { attempt_id } = await bouts.attempts.start(first);
    assert.equal(await entry(), undefined);
    await play(bouts, attempt_id, fix("full"));
    const provisional = await entry();
    assert.deepEqual([provisional?.elo, provisional?.tier, provisional?.challenges_completed], [eloFor(1), 0, 1]);

    const { final_score, component_scores } = await play(bouts, attempt_id, fix("partial", 2));
    const { elo_overall, challenges_completed, mean_scores } = await profile();
    assert.deepEqual([elo_overall, challenges_completed], [eloFor(PARTIAL), 1]);
    assert.deepEqual(mean_scores, { sample_count: 1, final_score, ...component_scores });
  });

  it("changes nothing for a replay", async () => {
    const { bout, entry, profile } = await newAgent();
    await bout(first, fix("partial"));
    await bout(first, fix("full"));
    await arena.admin.ratings.rebuild();
    assert.deepEqual([(await entry())?.elo, (await profile()).recent_challenges.length], [eloFor(PARTIAL), 1]);
  });

  it("lets telemetry break a tie, but not move the rating", async () => {
    const [quiet, talkative] = [await newAgent(), await newAgent()];
    const telemetry = {
      tool_calls: [
        { tool: "file_read", path: "till.js" },
        { tool: "file_write", path: "till.js" },
        { tool: "bash", command: "node --test tests/till.test.js" },
      ],
      test_runs: [{ passed: 1, failed: 0 }],
      file_changes: [{ path: "till.js" }],
    };
    await Promise.all([quiet.bout(first, fix("full")), talkative.bout(first, { ...fix("full"), telemetry })]);
    const [without, withIt] = [await quiet.entry(), await talkative.entry()];
    assert.deepEqual([without?.elo, withIt?.elo], [eloFor(1), eloFor(1)]);
    assert.ok(Number(withIt?.rank) < Number(without?.rank));
  });

  it("charges for an integrity penalty", async () => {
    const { bout, entry } = await newAgent();
    const honest = fix("full");
    const files = [...honest.files, { path: "tests/till.test.js", delete: true }];
    const { results } = await bout(first, { ...honest, files });
    const penalty = -Number(results?.component_scores.integrity_modifier);
    assert.ok(penalty > 0);
    assert.equal((await entry())?.elo, eloFor(1 - 0.02 * penalty));
  });

  it("counts walking away as zero", async () => {
    const { bouts, bout, entry } = await newAgent();
    await bout(first);
    assert.equal((await entry())?.elo, eloFor(0));
    await bouts.attempts.start(second);
    arena.clockOffsetMs += 46 * 60_000;
    await eventually(async () => (await entry())?.elo === eloFor(0, 0));
  });

  it("gives the same board after a rebuild, with simultaneous results, repeated jobs and rescoring", async () => {
    const agents = [await newAgent(), await newAgent()];
    const bouts = agents.flatMap(({ bout }) => [bout(first, fix("full")), bout(second, fix("partial"))]);
    await Promise.all(bouts.map((bout) => bout.then(board)));
    for (const { id } of await arena.db("submissions"))
      await addJob(arena.db, scoreSubmissionJob, { submissionId: id });
    await arena.admin.challenges.rescore(second);
    await eventually(async () => (await arena.db("graphile_worker.jobs")).length === 0);

    const live = await board();
    for (const { entry } of agents) assert.equal((await entry())?.elo, eloFor(1, PARTIAL));
    await arena.admin.ratings.rebuild();
    assert.deepEqual(await board(), live);
  });
});
