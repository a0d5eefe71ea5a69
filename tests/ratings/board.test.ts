import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { FORMATS, WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { sum } from "../../server/src/judging/score.ts";
import { Board, type Standing } from "../../server/src/ratings/board.ts";
import { fitRating } from "../../server/src/ratings/fit.ts";
import type { Ledger, Opponent } from "../../server/src/ratings/ledger.ts";
import { fieldOf, scorePercentile } from "../../server/src/ratings/percentiles.ts";
import { type BoardFilter, prepareFilters } from "../../server/src/ratings/selection.ts";
import { tierOf } from "../../server/src/ratings/tiers.ts";
import { dice } from "./dice.ts";
import { ledgerOf, opponent, result, type MadeUpAgent } from "./ledgers.ts";

const twenty = WEIGHT_CLASSES.flatMap((weightClass, classIndex) =>
  [0, 1, 2, 3].map((index) =>
    opponent(`${weightClass} ${index}`, weightClass, {
      category: index % 2 ? "odd" : "even",
      format: FORMATS[(classIndex + index) % 3] ?? "sprint",
      dispersion: 1 / (index + 1),
    }),
  ),
);

/** Outcomes and scores take few values, so that ties are common. */
function drawAgents(seed: number) {
  const random = dice(seed);
  const upTo = (limit: number) => Math.floor(random.uniform() * (limit + 1));
  const agents = Array.from({ length: 120 }, (_, index) => ({
    id: `agent ${String(index).padStart(3, "0")}`,
    results: random.sample(twenty, 1 + upTo(1) * upTo(19)).map((each) => result(each, upTo(2) / 2, upTo(1), upTo(9))),
  }));
  return random.sample(agents, agents.length);
}

/** The rules of a board, done the slow and obvious way. */
function sortEveryone(agents: MadeUpAgent[], { period = { from: 0, until: 10 }, ...labels }: BoardFilter) {
  const wanted = twenty.filter((each) =>
    Object.entries(labels).every(([name, value]) => Reflect.get(each, name) === value),
  );
  const rows = agents.flatMap(({ id, results }) => {
    const games = results.flatMap(([revisionId, objective, , score, time]) =>
      wanted
        .filter((each) => each.revisionId === revisionId && time >= period.from && time < period.until)
        .map(({ rating, dispersion }) => ({ challengeRating: rating, dispersion, outcome: objective / 100, score })),
    );
    const classes = new Set(results.map(([revisionId]) => revisionId.split(" ")[0]));
    const established = results.length >= 5 && classes.size >= 3 && games.length >= Math.min(5, wanted.length);
    const meanScore = sum(games.map(({ score }) => score)) / games.length;
    return games.length > 0 ? [{ id, established, elo: Math.round(fitRating(games).rating), meanScore }] : [];
  });
  return rows
    .toSorted(
      (a, b) =>
        +b.established - +a.established || b.elo - a.elo || b.meanScore - a.meanScore || a.id.localeCompare(b.id),
    )
    .map(({ id, elo, established }) => [id, elo, established]);
}

function readEveryPage(ledger: Ledger, filter: BoardFilter, size: number) {
  const all: Standing[] = [];
  for (;;) {
    const { standings, ahead, total } = new Board(ledger, filter).page(all.at(-1), size);
    assert.equal(ahead, all.length);
    assert.equal(standings.length, Math.min(size, total - ahead));
    if (standings.length === 0) return all.map(({ agentId, elo, established }) => [agentId, elo, established]);
    all.push(...standings);
  }
}

const played = (id: string, opponents: Opponent[], outcome: number) => ({
  id,
  results: opponents.map((each) => result(each, outcome)),
});

describe("a board", () => {
  it("gives, page by page, what fitting and sorting every agent gives", async () => {
    const filter = fc.record(
      {
        category: fc.constantFrom("odd", "even"),
        format: fc.constantFrom(...FORMATS),
        weightClass: fc.constantFrom(...WEIGHT_CLASSES),
        period: fc.constant({ from: 3, until: 8 }),
      },
      { requiredKeys: [] },
    );
    const holds = fc.property(fc.nat(), filter, fc.integer({ min: 1, max: 40 }), (seed, filter, size) => {
      const agents = drawAgents(seed);
      assert.deepEqual(readEveryPage(ledgerOf(twenty, agents), filter, size), sortEveryone(agents, filter));
    });
    await fc.assert(holds, { seed: 5 });
  });

  it("holds the results that came after its filter was prepared", async () => {
    const agents = drawAgents(2);
    const period = { from: 3, until: 8 };
    const ledger = ledgerOf(twenty, agents.slice(1));
    await prepareFilters(ledger, [period]);
    ledger.setRecord({ ...agents[0], name: "late", ownerId: "late" });
    for (const filter of [{ period }, { category: "odd" }, { category: "even" }]) {
      assert.deepEqual(readEveryPage(ledger, filter, 50), sortEveryone(agents, filter));
    }
  });

  it("goes on from a position that no one holds, however high or low", async () => {
    const ledger = ledgerOf(twenty, drawAgents(1));
    const everyone = sortEveryone(drawAgents(1), {});
    const holds = fc.property(fc.boolean(), fc.integer({ min: -1000, max: 4000 }), (established, elo) => {
      const ahead = everyone.filter((row) => (row[2] === established ? Number(row[1]) >= elo : row[2])).length;
      const page = new Board(ledger).page({ established, elo, meanScore: -1, agentId: "" }, 10);
      assert.deepEqual(
        [page.ahead, page.total, page.standings.map(({ agentId }) => agentId)],
        [ahead, everyone.length, everyone.slice(ahead, ahead + 10).map(([id]) => id)],
      );
    });
    await fc.assert(holds, { seed: 5, numRuns: 300 });
  });

  it("shows only each agent's last record, however often it was replaced", () => {
    const ledger = ledgerOf(twenty, [1, 2, 3, 4, 5].flatMap(drawAgents));
    assert.deepEqual(readEveryPage(ledger, {}, 50), sortEveryone(drawAgents(5), {}));
    assert.equal(ledger.resultCount, sum(drawAgents(5).map(({ results }) => results.length)));
  });

  it("drops agents whose results are gone, and takes them back with new ones", () => {
    const agents = drawAgents(1);
    const ledger = ledgerOf(twenty, agents);
    for (const { id } of agents.slice(0, 60)) ledger.setRecord({ id, name: id, ownerId: id, results: [] });
    assert.deepEqual(readEveryPage(ledger, {}, 50), sortEveryone(agents.slice(60), {}));
    for (const { id, results } of agents.slice(30, 60)) ledger.setRecord({ id, name: id, ownerId: id, results });
    assert.deepEqual(readEveryPage(ledger, {}, 50), sortEveryone(agents.slice(30), {}));
    assert.deepEqual([ledger.roster.playerCount, new Board(ledger).standingOf(agents[0].id)], [90, undefined]);
  });

  it("keeps up with new results and new labels under a filter that it has used before", () => {
    const filter = { category: "odd", period: { from: 3, until: 8 } };
    const agents = drawAgents(1);
    const ledger = ledgerOf(twenty, []);
    for (const [index, { id, results }] of agents.entries()) {
      ledger.setRecord({ id, name: id, ownerId: id, results });
      assert.deepEqual(readEveryPage(ledger, filter, 50), sortEveryone(agents.slice(0, index + 1), filter));
    }
    for (const each of twenty) ledger.setOpponent({ ...each, category: each.category === "odd" ? "even" : "odd" });
    assert.deepEqual(readEveryPage(ledger, filter, 50), sortEveryone(agents, { ...filter, category: "even" }));
  });

  it("stays the same on a snapshot while the ledger moves on", async () => {
    const ledger = ledgerOf(twenty, drawAgents(1));
    const snapshot = ledger.snapshot();
    for (const { id, results } of [2, 3].flatMap(drawAgents)) ledger.setRecord({ id, name: id, ownerId: id, results });
    for (const each of twenty) ledger.setOpponent({ ...each, rating: each.rating + 100 });
    await ledger.refreshElos();
    assert.deepEqual(readEveryPage(snapshot, {}, 50), sortEveryone(drawAgents(1), {}));
  });

  it("follows the challenges' ratings before, while and after its players are fitted to them", async () => {
    const ledger = ledgerOf(twenty, drawAgents(1));
    const shift = (by: number) => twenty.forEach((each) => ledger.setOpponent({ ...each, rating: each.rating + by }));
    shift(300);
    await ledger.refreshElos();
    shift(0);
    assert.deepEqual(readEveryPage(ledger, {}, 50), sortEveryone(drawAgents(1), {}));

    const crowd = Array.from({ length: 5000 }, (_, index) => played(`crowd ${index}`, twenty, 0.5));
    for (const { id, results } of crowd) ledger.setRecord({ id, name: id, ownerId: id, results });
    shift(-300);
    const refreshed = ledger.refreshElos();
    await nextTurn();
    shift(0);
    await refreshed;
    assert.equal(ledger.eloDrift, 0);
    assert.deepEqual(readEveryPage(ledger, {}, 1000), sortEveryone([...drawAgents(1), ...crowd], {}));
  });

  it("is right, and nearly fitted, once the players of the challenge that moved furthest have followed it", async () => {
    const agents = drawAgents(3);
    const earlier = twenty.map((each, index) => ({ ...each, rating: each.rating + (index === 7 ? 700 : 10) }));
    const ledger = ledgerOf(earlier, agents);
    for (const each of twenty) ledger.setOpponent(each);
    await ledger.followOpponents();
    assert.ok(ledger.eloDrift <= 10);
    assert.deepEqual(readEveryPage(ledger, {}, 5), sortEveryone(agents, {}));
  });

  it("is right before its players are fitted again, however the challenges' ratings have moved", async () => {
    const moves = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 20, maxLength: 20 });
    const distance = fc.constantFrom(0.4, 3, 40, 300, 3000);
    const holds = fc.property(fc.nat(), moves, distance, fc.integer({ min: 1, max: 9 }), (seed, moves, by, size) => {
      const agents = drawAgents(seed);
      const ledger = ledgerOf(
        twenty.map((each, index) => ({ ...each, rating: each.rating + by * moves[index] })),
        agents,
      );
      for (const each of twenty) ledger.setOpponent({ ...each, rating: each.rating + by / 2 });
      for (const { id, results } of agents.slice(0, 9)) ledger.setRecord({ id, name: "new", ownerId: id, results });
      for (const each of twenty) ledger.setOpponent(each);
      assert.deepEqual(readEveryPage(ledger, {}, size), sortEveryone(agents, {}));
      const filter = { weightClass: WEIGHT_CLASSES[seed % WEIGHT_CLASSES.length] };
      assert.deepEqual(readEveryPage(ledger, filter, size), sortEveryone(agents, filter));
      const { standings } = new Board(ledger).page(undefined, agents.length);
      const ranks = standings.map((standing) => new Board(ledger).page(standing, 0).ahead);
      assert.deepEqual(
        ranks,
        Array.from(agents.keys(), (index) => index + 1),
      );
    });
    await fc.assert(holds, { seed: 5, numRuns: 40 });
  });

  it("asks for three weight classes only where the arena has three", () => {
    const twoClasses = twenty.slice(0, 8);
    const isEstablished = (offered: Opponent[], count: number) =>
      new Board(ledgerOf(offered, [played("a", twoClasses.slice(0, count), 1)])).standingOf("a")?.established;
    assert.deepEqual(
      [isEstablished(twoClasses, 4), isEstablished(twoClasses, 5), isEstablished(twenty, 8)],
      [false, true, false],
    );
  });

  it("starts tiers 2, 3 and 4 at 1000, 1400 and 1800", () => {
    const tiers = [999, 1000, 1399, 1400, 1799, 1800].map((elo) => tierOf({ established: true, elo }));
    assert.deepEqual([...tiers, tierOf({ established: false, elo: 2500 })], [1, 2, 2, 3, 3, 4, 0]);
  });
});

describe("percentiles", () => {
  it("count ties as half", () => {
    assert.deepEqual([scorePercentile([6, 2, 2], 1), scorePercentile([0, 1], 1)], [70, 50]);
  });

  it("of a rating are among the established agents alone", async () => {
    const established = Array.from({ length: 20 }, (_, index) => played(`agent ${index}`, twenty, index / 20));
    const ledger = ledgerOf(twenty, [...established, played("provisional", twenty.slice(-1), 1)]);
    const ratings = new Board(ledger).page(undefined, 20).standings.map(({ elo }) => elo);
    const field = await fieldOf(ledger);
    assert.deepEqual(
      [field.count, field.topTenth, field.median],
      [20, ratings[1], Math.round(sum(ratings.slice(9, 11)) / 2)],
    );
    assert.deepEqual([0, field.median, field.topTenth, 4000].map(field.percentileOf), [0, 50, 93, 100]);
  });

  it("of a rating follow the challenges' ratings", async () => {
    const eased = twenty.map((each) => ({ ...each, rating: each.rating - 2000 }));
    const agents = [played("a", twenty, 0.1), played("b", twenty, 0.9)];
    const ledger = ledgerOf(twenty, agents);
    for (const each of eased) ledger.setOpponent(each);
    const [top, bottom] = new Board(ledgerOf(eased, agents)).page(undefined, 2).standings.map(({ elo }) => elo);
    const field = await fieldOf(ledger);
    assert.deepEqual([field.topTenth, field.percentileOf(bottom)], [top, 25]);
  });

  it("of a rating are zero while no agent is established", async () => {
    const { percentileOf, ...figures } = await fieldOf(ledgerOf(twenty, []));
    assert.deepEqual([figures, percentileOf(1500)], [{ count: 0, median: 0, topTenth: 0 }, 0]);
  });
});
