import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { fitRating, type Game } from "../../server/src/ratings/fit.ts";
import type { Opponent } from "../../server/src/ratings/ledger.ts";
import { ledgerOf, opponent, result } from "./ledgers.ts";

const plays = fc.array(
  fc.record({
    weightClass: fc.constantFrom(...WEIGHT_CLASSES),
    dispersion: fc.constantFrom(0.25, 0.5, 1),
    outcome: fc.constantFrom(0, 0.25, 0.5, 0.75, 1),
    move: fc.integer({ min: -300, max: 300 }),
  }),
  { minLength: 1, maxLength: 6 },
);

function bestChoice(games: Game[]) {
  const choices = Array.from({ length: 2 ** games.length }, (_, bits) => games.filter((_game, n) => (bits >> n) & 1));
  return Math.max(...choices.map((choice) => fitRating(choice).rating));
}

describe("a player's ceiling", () => {
  it("is the rating of the best choice among its results, in each weight class and over all, as challenges are refitted", async () => {
    const holds = fc.property(plays, fc.constantFrom(undefined, ...WEIGHT_CLASSES), async (played, scope) => {
      const before = played.map(({ weightClass, dispersion }, n) => opponent(`${n}`, weightClass, { dispersion }));
      const results = before.map((each, n) => result(each, played[n].outcome));
      const ledger = ledgerOf(before, [{ id: "agent", results }]);
      const roomAbove = (opponents: Opponent[]) => {
        const games = opponents.flatMap(({ weightClass, rating, dispersion }, n) =>
          weightClass === (scope ?? weightClass)
            ? { challengeRating: rating, dispersion, outcome: played[n].outcome }
            : [],
        );
        return ledger.ceilings.within(scope)[0] + ledger.ceilings.drift.most - bestChoice(games);
      };
      const isTight = (room: number) => Math.abs(room - 0.5) < 0.501;
      assert.ok(isTight(roomAbove(before)));

      const after = before.map((each, n) => Object.assign({}, each, { rating: each.rating + played[n].move }));
      for (const each of after) ledger.setOpponent(each);
      assert.ok(roomAbove(after) > -0.001);
      await ledger.ceilings.drift.settle();
      assert.ok(isTight(roomAbove(after)));
    });
    await fc.assert(holds, { seed: 7, numRuns: 200 });
  });
});
