import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { categoryFigures } from "../../server/src/ratings/categories.ts";
import type { Opponent } from "../../server/src/ratings/ledger.ts";
import { dice, logistic } from "./dice.ts";
import { opponent } from "./ledgers.ts";

const fifty = Array.from("abcdefghij").flatMap((category) =>
  WEIGHT_CLASSES.map((weightClass) => opponent(`${category} ${weightClass}`, weightClass, { category })),
);

function figuresOf(opponents: Opponent[], outcomeOf: (opponent: Opponent) => number) {
  return categoryFigures(
    opponents.map((each) => ({
      ...each,
      challengeRating: each.rating,
      outcome: outcomeOf(each),
      opponent: each,
      time: 0,
    })),
  );
}

describe("strengths and development areas", () => {
  it("name the categories in which an agent is far better or worse, the clearest first", () => {
    const knacks: Record<string, number> = { a: 600, b: -500, c: 900 };
    const figures = figuresOf(fifty, ({ category, rating }) => logistic(1500 + (knacks[category] ?? 0) - rating));
    assert.deepEqual([figures.strengths, figures.development_areas], [["c", "a"], ["b"]]);
  });

  it("are claimed for fewer than one in ten agents that are equally good at everything", () => {
    const random = dice(5);
    for (const draw of [(mean: number) => random.beta(mean, 5), (mean: number) => Number(random.uniform() < mean)]) {
      const claimed = Array.from({ length: 300 }, () =>
        figuresOf(fifty, ({ rating }) => draw(logistic(1500 - rating))),
      ).filter(({ strengths, development_areas }) => strengths.length + development_areas.length > 0);
      assert.ok(claimed.length < 30, `${claimed.length} of 300`);
    }
  });

  it("don't call a category weak because its challenges were few and easy", () => {
    const record = fifty.filter(({ category, rating }) => category !== "a" || rating < 1500);
    const figures = figuresOf(record, ({ category, rating }) => (category === "a" ? 1 : logistic(2200 - rating)));
    assert.equal(figures.categories.at(-1)?.category, "a");
    assert.deepEqual(figures.development_areas, []);
  });

  it("aren't claimed from one result", () => {
    const figures = figuresOf(fifty.slice(4), ({ category }) => Number(category === "a"));
    assert.deepEqual(figures.strengths, []);
  });
});
