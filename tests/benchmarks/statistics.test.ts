import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { pairedDifference, type Pair } from "../../server/src/benchmarks/comparison.ts";
import type { PlayedChallenge } from "../../server/src/benchmarks/item-store.ts";
import { scoreRun } from "../../server/src/benchmarks/statistics.ts";
import { CLASS_RATINGS, fitRating } from "../../server/src/ratings/fit.ts";
import { dice, logistic } from "../ratings/dice.ts";

const SEED = { seed: 6 };

/** A null outcome is a missing item. */
function played(outcomes: (number | null)[], rating = 1250): PlayedChallenge {
  const plays = outcomes.map((outcome) => ({
    outcome,
    solved: outcome === 1,
    final_score: outcome && 100 * outcome,
    adversarial_passed: outcome && 4 * outcome,
    iterations: outcome ? 1 : 0,
  }));
  const names = { challenge_id: "", revision_id: "", slug: "", title: "", revision: 1, category: "humanity_gap" };
  const figures = { rating, starter_objective: 0, dispersion: 0.25, adversarial_weight: 4 };
  return { ...names, ...figures, format: "sprint", weight_class: "middleweight", plays };
}

const many = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, index) => make(index));

describe("a run's figures", () => {
  it("average repeats into one outcome, so that they don't narrow the interval", () => {
    const once = scoreRun([played([0.5]), played([0.25], 1750)]);
    const repeated = scoreRun([played([1, 0, 1, 0]), played([1, 0, 0, 0], 1750)]);
    const games = [
      { challengeRating: 1250, outcome: 0.5, dispersion: 0.25 },
      { challengeRating: 1750, outcome: 0.25, dispersion: 0.25 },
    ];
    assert.deepEqual(
      [repeated.bouts_score, repeated.confidence_interval],
      [Math.round(fitRating(games).rating), once.confidence_interval],
    );
  });

  it("leave missing items out at 95% coverage, and count them as zero below it", () => {
    const run = (missing: number, as: null | 0) => scoreRun(many(20, (index) => played([index < missing ? as : 0.8])));
    assert.deepEqual(
      [run(1, null).partial, run(1, null).bouts_score],
      [false, scoreRun(many(19, () => played([0.8]))).bouts_score],
    );
    assert.deepEqual([run(2, null).partial, run(2, null).bouts_score], [true, run(2, 0).bouts_score]);
    assert.equal(run(2, null).summary_stats.average_score, 80);
  });

  it("call a run beyond the range only for what was played", () => {
    assert.equal(scoreRun([played([0]), played([null])]).beyond_range, null);
  });

  it("give pass@k as the share of the ways to draw k plays that hold a solve", async () => {
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 1, maxLength: 7 }), (outcomes) => {
        const draws = many(2 ** outcomes.length, (bits) => outcomes.filter((_, index) => bits & (1 << index)));
        const { pass_at_k } = scoreRun([played(outcomes)]);
        assert.equal(pass_at_k.length, outcomes.length);
        for (const { k, rate } of pass_at_k) {
          const ofSize = draws.filter((draw) => draw.length === k);
          assert.ok(Math.abs(rate - ofSize.filter((draw) => draw.includes(1)).length / ofSize.length) < 1e-4);
        }
      }),
      SEED,
    );
  });

  it("count an item with no submission in the mean, the median and the adversarial rate", () => {
    const { summary_stats: stats } = scoreRun([played([0, 0.25]), played([0.5, 1])]);
    assert.deepEqual([stats.average_score, stats.median_score, stats.adversarial_pass_rate], [43.8, 38, 0.4375]);
  });
});

describe("the paired difference of two runs", () => {
  const isShown = (pairs: Pair[]) => {
    const { baseline, candidate, interval } = pairedDifference(pairs);
    return Math.abs(candidate - baseline) > interval;
  };

  it("changes only its sign when the runs change places, and always has an interval", async () => {
    const outcome = fc.constantFrom(0, 0.2, 0.5, 0.9, 1);
    const pair = fc.record({
      challengeRating: fc.integer({ min: 600, max: 2400 }),
      dispersion: fc.constantFrom(0.25, 0.5, 1),
      baseline: outcome,
      candidate: outcome,
    });
    await fc.assert(
      fc.property(fc.array(pair, { minLength: 1, maxLength: 30 }), (pairs) => {
        const there = pairedDifference(pairs);
        const back = pairedDifference(
          pairs.map((each) => ({ ...each, baseline: each.candidate, candidate: each.baseline })),
        );
        assert.deepEqual([back.baseline, back.candidate], [there.candidate, there.baseline]);
        assert.ok(there.interval > 0 && Math.abs(back.interval / there.interval - 1) < 0.01);
      }),
      SEED,
    );
  });

  it("takes five changes in one direction to be shown", () => {
    const gains = (count: number) =>
      many(20, (index) => ({ challengeRating: 1500, dispersion: 0.25, baseline: 0, candidate: Number(index < count) }));
    assert.deepEqual(
      [1, 4, 5].map((count) => isShown(gains(count))),
      [false, false, true],
    );
  });

  it("holds the true difference nineteen times in twenty, and finds a large one", () => {
    const { uniform } = dice(6);
    const ratings = Object.values(CLASS_RATINGS).flatMap((rating) => many(4, () => rating));
    const draw = (rating: number, challenge: number) =>
      many(4, () => uniform() < logistic(rating - challenge)).filter(Boolean).length / 4;
    const trials = (lead: number) =>
      many(1000, () =>
        ratings.map((rating) => ({
          challengeRating: rating,
          dispersion: 0.25,
          baseline: draw(1400, rating),
          candidate: draw(1400 + lead, rating),
        })),
      );
    for (const lead of [0, 100, 300]) {
      const runs = trials(lead);
      const held = runs
        .map(pairedDifference)
        .filter((fit) => Math.abs(fit.candidate - fit.baseline - lead) <= fit.interval);
      assert.ok(held.length >= 950, `${lead}: ${held.length}`);
      if (lead === 300) assert.ok(runs.filter(isShown).length >= 900);
    }
  });
});
