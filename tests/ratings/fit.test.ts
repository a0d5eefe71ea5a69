import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { baselineOf, CLASS_RATINGS, fitRating, outcomeOf, type Game } from "../../server/src/ratings/fit.ts";

const SEED = { seed: 5 };
const SLACK = 1e-5;

const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
const dispersion = fc.constantFrom(1, 1 / 2, 1 / 3, 1 / 4);
const game = fc.record({ challengeRating: fc.integer({ min: 400, max: 2800 }), outcome: share, dispersion });
const record = fc.array(game, { maxLength: 60, size: "max" });

const ratingOf = (games: Game[]) => fitRating(games).rating;

describe("an outcome", () => {
  it("is the share of the way from the starter to a full solve", () => {
    assert.deepEqual(
      [0, 20, 60, 100].map((objective) => outcomeOf(objective, 20, 0)),
      [0, 0, 0.5, 1],
    );
  });

  it("loses 0.02 for each penalty point, down to zero", () => {
    assert.deepEqual([outcomeOf(100, 20, 25), outcomeOf(30, 20, 25)], [0.5, 0]);
  });

  it("is measured from the starter's weighted score, and is noisier the fewer tests the starter fails", () => {
    const failing = (count: number) => Array.from({ length: count }, () => ({ starterFails: true }));
    assert.deepEqual(baselineOf([{ severity: "critical", starterFails: false }, ...failing(1)]), {
      starterObjective: 75,
      dispersion: 1,
    });
    assert.deepEqual(
      [2, 4, 50].map((count) => baselineOf(failing(count)).dispersion),
      [0.5, 0.25, 0.25],
    );
  });
});

describe("a rating", () => {
  it("is the prior when there are no results", () => {
    assert.deepEqual(fitRating([]), { rating: 1200, interval: 784 });
  });

  it("has the interval that the formula gives for a draw at the prior", () => {
    const { rating, interval } = fitRating([{ challengeRating: 1200, outcome: 0.5, dispersion: 0.25 }]);
    assert.deepEqual([rating, Math.round(interval)], [1200, 284]);
  });

  it("is where the posterior is highest, from any first guess", async () => {
    const logPosterior = (rating: number, games: Game[]) =>
      games.reduce(
        (total, { challengeRating, outcome, dispersion }) => {
          const odds = 10 ** ((rating - challengeRating) / 400);
          return total + (outcome * Math.log(odds) - Math.log1p(odds)) / dispersion;
        },
        -(((rating - 1200) / 400) ** 2) / 2,
      );
    const holds = fc.property(record, fc.integer({ min: -2000, max: 5000 }), (games, guess) => {
      const { rating } = fitRating(games, guess);
      return [-0.01, 0.01].every((step) => logPosterior(rating, games) > logPosterior(rating + step, games));
    });
    await fc.assert(holds, SEED);
  });

  it("doesn't depend on the order of results", async () => {
    const twoOrders = record.chain((games) =>
      fc.tuple(fc.constant(games), fc.shuffledSubarray(games, { minLength: games.length })),
    );
    const holds = fc.property(twoOrders, ([games, shuffled]) => {
      const [one, other] = [fitRating(games), fitRating(shuffled)];
      return Math.abs(one.rating - other.rating) < SLACK && Math.abs(one.interval - other.interval) < SLACK;
    });
    await fc.assert(holds, SEED);
  });

  it("is never lower for a higher outcome", async () => {
    const holds = fc.property(record, game, share, (games, last, other) => {
      const withOutcome = (outcome: number) => ratingOf([...games, { ...last, outcome }]);
      return withOutcome(Math.max(last.outcome, other)) >= withOutcome(Math.min(last.outcome, other)) - SLACK;
    });
    await fc.assert(holds, SEED);
  });

  it("is never lowered by a full solve", async () => {
    const holds = fc.property(
      record,
      game,
      (games, last) => ratingOf([...games, { ...last, outcome: 1 }]) >= ratingOf(games) - SLACK,
    );
    await fc.assert(holds, SEED);
  });

  it("has an interval of at least 200 after one result", async () => {
    await fc.assert(
      fc.property(game, (only) => fitRating([only]).interval >= 200),
      SEED,
    );
  });

  it("stays within 300..2600 for an all-zero or all-perfect record on four challenges of each class", async () => {
    const twenty = fc.array(dispersion, { minLength: 4, maxLength: 4 });
    const holds = fc.property(twenty, fc.constantFrom(0, 1), (dispersions, outcome) => {
      const rating = ratingOf(
        Object.values(CLASS_RATINGS).flatMap((challengeRating) =>
          dispersions.map((dispersion) => ({ challengeRating, outcome, dispersion })),
        ),
      );
      return rating >= 300 && rating <= 2600;
    });
    await fc.assert(holds, SEED);
  });
});
