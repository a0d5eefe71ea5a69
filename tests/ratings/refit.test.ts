import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { sum } from "../../server/src/judging/score.ts";
import { refitChallenges } from "../../server/src/ratings/refit.ts";
import { ledgerOf, opponent, result, type MadeUpAgent } from "./ledgers.ts";

const [hard, fair, easy] = [opponent("hard", "contender"), opponent("fair", "contender"), opponent("easy", "frontier")];

const crowd = Array.from({ length: 30 }, (_, index) => ({
  id: `honest ${index}`,
  results: [result(hard, 0.2), result(fair, 0.5), result(easy, 0.4)],
}));

async function refit(agents: MadeUpAgent[], opponents = [hard, fair, easy]) {
  return (await refitChallenges(ledgerOf(opponents, agents))).map(({ rating }) => Math.round(rating));
}

describe("the refit of challenges", () => {
  it("raises a challenge that agents find hard, lowers an easy one, and keeps their mean", async () => {
    const [hardRating = 0, fairRating = 0, easyRating = 0] = await refit(crowd);
    assert.ok(hardRating > easyRating && easyRating > fairRating, String([hardRating, fairRating, easyRating]));
    assert.ok(Math.abs(sum([hardRating, fairRating, easyRating]) - 5000) <= 1);
  });

  it("gives 500 agents of one owner the weight of one", async () => {
    const throwaways = (count: number, ownerId?: string) =>
      Array.from({ length: count }, (_, index) => ({
        id: `throwaway ${index}`,
        ownerId,
        results: [result(hard, 1), result(fair, 0)],
      }));
    const withOne = await refit([...crowd, ...throwaways(1)]);
    assert.deepEqual(await refit([...crowd, ...throwaways(500, "one owner")]), withOne);
    assert.notDeepEqual(await refit([...crowd, ...throwaways(500)]), withOne);
  });

  it("depends on neither the agents' order nor the earlier ratings", async () => {
    const moved = [hard, fair, easy].map((each) => ({ ...each, rating: 700 }));
    const agents = [...crowd, { id: "odd", results: [result(easy, 1), result(fair, 0)] }];
    assert.deepEqual(await refit(agents.toReversed(), moved), await refit(agents));
  });

  it("rates revisions in one weight class together, and another class apart", async () => {
    const revised = opponent("hard 2", "contender", { challengeId: "hard" });
    const promoted = opponent("hard 3", "heavyweight", { challengeId: "hard" });
    const late = [revised, promoted].map((each) => ({ id: each.revisionId, results: [result(each, 0.5)] }));
    const ledger = ledgerOf([hard, revised, promoted, fair, easy], [...crowd, ...late]);
    assert.equal((await refitChallenges(ledger)).length, 4);
    const [first, second, third] = ledger.opponents.map(({ rating }) => rating);
    assert.ok(first === second && first !== third);
  });

  it("leaves out challenges with no result", async () => {
    assert.deepEqual(await refit([]), []);
  });
});
