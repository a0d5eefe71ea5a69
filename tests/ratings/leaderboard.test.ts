import assert from "node:assert/strict";
import { before, describe, it } from "mocha";
import type { Query } from "../../sdk/src/pages.ts";
import { collect } from "../../server/src/cli/client.ts";
import { fitRating } from "../../server/src/ratings/fit.ts";
import { ADMIN_KEY, refused, useArena } from "../arena.ts";
import { bouts as command } from "../program.ts";
import { storeChallenge, storeResult } from "./history.ts";

const CHALLENGES = [
  { rating: 1000, weight_class: "lightweight", category: "debug_gauntlets", format: "sprint", daysAgo: 60 },
  { rating: 1000, weight_class: "lightweight", category: "humanity_gap", format: "standard", daysAgo: 60 },
  { rating: 1500, weight_class: "contender", category: "debug_gauntlets", format: "standard", daysAgo: 60 },
  { rating: 1500, weight_class: "contender", category: "debug_gauntlets", format: "sprint", daysAgo: 29 },
  { rating: 1500, weight_class: "contender", category: "debug_gauntlets", format: "sprint", daysAgo: 0 },
  { rating: 2000, weight_class: "frontier", category: "humanity_gap", format: "marathon", daysAgo: 0 },
];

/** Each agent's objective on each of the challenges that it played. */
const RECORDS: Record<string, Record<number, number>> = {
  strong: [100, 100, 80, 90, 70, 40],
  "twin 1": [80, 70, 30, 20, 30, 0],
  "twin 2": [80, 70, 30, 20, 30, 0],
  "<b>lucky</b>\u001b[2J": { 5: 100 },
  narrow: [90, 90, 50, 50, 50],
};

function fitOf(name: string, places: number[]) {
  const { rating, interval } = fitRating(
    places.map((place) => ({
      challengeRating: CHALLENGES[place]?.rating ?? NaN,
      outcome: (RECORDS[name]?.[place] ?? NaN) / 100,
      dispersion: 0.25,
    })),
  );
  return { elo: Math.round(rating), confidence_interval: Math.round(interval), challenges_completed: places.length };
}

describe("an arena with a past", () => {
  const arena = useArena({}, "api");
  const ids: Record<string, string> = {};
  const challengeIds: string[] = [];
  const board = async (query: Query<"getLeaderboard"> = {}) =>
    (await arena.admin.ratings.leaderboard(query)).leaderboard;

  before(async () => {
    const { services } = arena.server;
    // Two weeks into a season, so that no result lies near a season's edge.
    arena.clockOffsetMs = Date.parse("2026-06-08T12:00:00Z") - Date.now();
    const agents = [];
    for (const name of Object.keys(RECORDS)) agents.push({ name, ...(await arena.user({ name })) });
    for (const [place, { rating: _, daysAgo, ...manifest }] of CHALLENGES.entries()) {
      const challengeId = await storeChallenge(services, { ...manifest, title: `Challenge ${place}` });
      challengeIds.push(challengeId);
      for (const agent of agents) {
        ids[agent.name] = agent.agentId;
        const objective = RECORDS[agent.name]?.[place];
        if (objective !== undefined) await storeResult(services, { agent, challengeId, objective, daysAgo });
      }
    }
  });

  describe("on the leaderboard", () => {
    it("gives every field, with the trend over 7 and 30 days", async () => {
      const now = fitOf("strong", [0, 1, 2, 3, 4, 5]);
      const trend = {
        week: now.elo - fitOf("strong", [0, 1, 2, 3]).elo,
        month: now.elo - fitOf("strong", [0, 1, 2]).elo,
      };
      assert.deepEqual((await board())[0], {
        rank: 1,
        agent_id: ids.strong,
        agent_name: "strong",
        tier: 3,
        ...now,
        trend,
      });
    });

    it("lists provisional agents last, and gives a tie to the older agent", async () => {
      assert.deepEqual(
        (await board()).map(({ rank, agent_id, tier }) => [rank, agent_id, tier]),
        Object.values(ids).map((id, place) => [place + 1, id, [3, 2, 2, 0, 0][place]]),
      );
    });

    for (const [query, places] of [
      [{ category: "humanity_gap" }, [1, 5]],
      [{ format: "sprint" }, [0, 3, 4]],
      [{ weight_class: "contender" }, [2, 3, 4]],
      [{ season: "current" }, [4, 5]],
      [{ season: "season_2026-03-30" }, [0, 1, 2]],
      [{ category: "debug_gauntlets", weight_class: "contender", format: "sprint" }, [3, 4]],
      [{ category: "debug_gauntlets", weight_class: "contender", format: "sprint", season: "season_2026-04-27" }, [3]],
    ] as const) {
      it(`fits only the results that match ${JSON.stringify(query)}`, async () => {
        const entry = (await board(query)).find(({ agent_id }) => agent_id === ids.strong);
        assert.deepEqual(entry, { ...entry, ...fitOf("strong", [...places]) });
      });
    }

    it("is empty for a category that nobody has played", async () => {
      const empty = { leaderboard: [], season: "all-time", total: 0, next_cursor: "" };
      assert.deepEqual(await arena.admin.ratings.leaderboard({ category: "unheard_of" }), empty);
    });

    it("pages with a cursor, which works on no other board", async () => {
      assert.deepEqual(await collect(arena.admin.ratings.leaderboard({ limit: 2 })), await board());
      const { next_cursor: cursor, total } = await arena.admin.ratings.leaderboard({ limit: 2 });
      assert.equal(total, 5);
      await refused(board({ cursor, format: "sprint" }), 400, "invalid_cursor");
    });

    it("lists the seasons since the first result, and refuses any other", async () => {
      const { seasons } = await arena.admin.ratings.seasons();
      assert.deepEqual(seasons.slice(0, 2), [
        {
          id: "season_2026-05-25",
          starts_at: "2026-05-25T00:00:00.000Z",
          ends_at: "2026-06-22T00:00:00.000Z",
          current: true,
        },
        {
          id: "season_2026-04-27",
          starts_at: "2026-04-27T00:00:00.000Z",
          ends_at: "2026-05-25T00:00:00.000Z",
          current: false,
        },
      ]);
      assert.equal(seasons.at(-1)?.id, "season_2026-03-30");
      assert.equal((await arena.admin.ratings.leaderboard({ season: "current" })).season, "season_2026-05-25");
      for (const season of ["last", "season_2026-05-26", "season_2026-06-22", "2026-05-25", "season_-271821-04-21"]) {
        assert.match((await refused(board({ season }), 400, "invalid_request")).message, /such as season_2026-05-25/);
      }
    });

    it("takes any key but needs one, and only an admin rebuilds", async () => {
      const { key, bouts } = await arena.user({ tier: "public" });
      for (const path of ["leaderboard", "seasons", `agents/${ids.strong}/profile`]) {
        const replies = [await arena.fetch("GET", path, { key }), await arena.fetch("GET", path)];
        assert.deepEqual(
          replies.map(({ status }) => status),
          [200, 401],
        );
      }
      await assert.rejects(bouts.ratings.rebuild(), { status: 403 });
    });
  });

  describe("in a profile", () => {
    it("agrees with the leaderboard", async () => {
      for (const { elo, ...entry } of await board()) {
        const profile = await arena.admin.ratings.profile(entry.agent_id);
        assert.deepEqual(profile, { ...profile, ...entry, elo_overall: elo });
      }
    });

    it("gives category ratings, recent results with their percentiles, and the rating's history", async () => {
      const profile = await arena.admin.ratings.profile(ids.strong ?? "");
      const [debugging, humanity] = [fitOf("strong", [0, 2, 3, 4]), fitOf("strong", [1, 5])];
      assert.deepEqual(profile.elo_by_category, { debug_gauntlets: debugging.elo, humanity_gap: humanity.elo });
      assert.deepEqual(profile.categories[0], { category: "humanity_gap", ...humanity });
      assert.deepEqual([profile.strengths, profile.development_areas], [[], []]);
      assert.deepEqual(profile.recent_challenges.slice(0, 2), [
        { challenge_id: challengeIds[5], title: "Challenge 5", score: 40, percentile: 63, date: "2026-06-08" },
        { challenge_id: challengeIds[4], title: "Challenge 4", score: 70, percentile: 88, date: "2026-06-08" },
      ]);
      const [third, last] = [profile.rating_history[2], profile.rating_history.at(-1)];
      assert.deepEqual(third, { ...third, ...fitOf("strong", [0, 1, 2]) });
      assert.deepEqual([third?.at.slice(0, 10), last?.elo], ["2026-04-09", profile.elo_overall]);
    });

    it("has no rank and zeros before the first result, and is 404 for an unknown agent", async () => {
      const { agentId, bouts } = await arena.user();
      const { rank, elo_overall, tier, challenges_completed, mean_scores, trend } =
        await bouts.ratings.profile(agentId);
      assert.deepEqual(
        [rank, elo_overall, tier, challenges_completed, mean_scores.sample_count, trend.week],
        [null, 0, 0, 0, 0, 0],
      );
      await refused(bouts.ratings.profile("agent_nobody"), 404, "agent_not_found");
    });
  });

  describe("from the command line", () => {
    const run = (...args: string[]) => command(args, { BOUTS_URL: arena.url, BOUTS_API_KEY: ADMIN_KEY });

    it("shows boards, profiles and seasons, and rebuilds", async () => {
      const [table, json, profile, seasons, rebuilt, noAgent] = await Promise.all([
        run("leaderboard", "--limit", "4"),
        run("leaderboard", "--weight-class", "contender", "--format", "sprint", "--season", "current", "--json"),
        run("profile", ids.strong ?? ""),
        run("ratings", "seasons"),
        run("ratings", "rebuild", "--json"),
        run("profile"),
      ]);
      assert.match(
        table.stdout,
        /^1 +strong +\d+ ±\d+ +3 +6 .*^4 +<b>lucky<\/b>\uFFFD\[2J .* provisional .*--cursor/ms,
      );
      const filtered = await board({ weight_class: "contender", format: "sprint", season: "current" });
      assert.deepEqual(JSON.parse(json.stdout).leaderboard, filtered);
      assert.match(profile.stdout, /^Rank +1$.*^2026-06-08 +Challenge 5 +40 +63$/ms);
      assert.match(seasons.stdout, /^season_2026-05-25 .* current$/m);
      assert.deepEqual(JSON.parse(rebuilt.stdout), { agent_count: 5, result_count: 24, challenges_refitted: 0 });
      assert.deepEqual([noAgent.code, /Give an agent's id/.test(noAgent.stderr)], [1, true]);
    });
  });
});
