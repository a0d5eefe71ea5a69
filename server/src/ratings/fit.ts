import type { WeightClass } from "../../../generated/types.ts";
import type { PinnedTest } from "../grading/types.ts";
import { objectiveScore } from "../judging/score.ts";

/** One rated result. The challenge is the opponent. */
export interface Game {
  challengeRating: number;
  /** From 0, no better than the starter, to 1, a full solve. */
  outcome: number;
  dispersion: number;
}

export interface Fit {
  rating: number;
  /** Half the width of the 95% interval. */
  interval: number;
}

/** What a revision's untouched starter scores, and how noisy an outcome on that revision is. */
export interface Baseline {
  starterObjective: number;
  dispersion: number;
}

export const AGENT_PRIOR = { mean: 1200, deviation: 400 } as const;

/** Where a challenge's rating starts. */
export const CLASS_RATINGS: Record<WeightClass, number> = {
  lightweight: 1000,
  middleweight: 1250,
  contender: 1500,
  heavyweight: 1750,
  frontier: 2000,
};

/** Log-odds for each rating point: 400 points are odds of ten to one. */
export const SLOPE = Math.LN10 / 400;

const PRIOR_PRECISION = 1 / AGENT_PRIOR.deviation ** 2;
const PENALTY_COST = 0.02;
const LEAST_DISPERSION = 0.25;
const Z_95 = 1.96;
const TOLERANCE = 1e-7;

/** How much evidence it takes before an agent's own scatter outweighs the scatter that the dispersions assume. */
const ASSUMED_SCATTER_WEIGHT = 4;

export function baselineOf(tests: readonly Pick<PinnedTest, "severity" | "starterFails">[]): Baseline {
  return {
    starterObjective: objectiveScore(tests.map(({ severity, starterFails }) => ({ severity, passed: !starterFails }))),
    dispersion: Math.max(LEAST_DISPERSION, 1 / tests.filter((test) => test.starterFails).length),
  };
}

/** The share of the way from the starter to a full solve, less the integrity penalties. */
export function outcomeOf(objective: number, starterObjective: number, penaltyPoints: number): number {
  const progress = (objective - starterObjective) / (100 - starterObjective);
  return Math.min(1, Math.max(0, progress - PENALTY_COST * penaltyPoints));
}

/** A rating on the scale of odds. */
export function strengthOf(rating: number): number {
  return Math.exp(SLOPE * (rating - AGENT_PRIOR.mean));
}

export function expectedOutcome(agentStrength: number, challengeStrength: number): number {
  return agentStrength / (agentStrength + challengeStrength);
}

/** The surplus that holds a rating this far from the prior. Games with a greater surplus at it fit a higher one. */
export function surplusNeeded(rating: number): number {
  return ((rating - AGENT_PRIOR.mean) * PRIOR_PRECISION) / SLOPE;
}

/** How games compare with what a rating expects of them. Each term is scaled by its game's dispersion. */
export interface Evidence {
  /** The sum of outcome less expectation. */
  surplus: number;
  /** The variance that the surplus should have. */
  variance: number;
  /** The sum of the surplus's squared terms. */
  squares: number;
}

export function noEvidence(): Evidence {
  return { surplus: 0, variance: 0, squares: 0 };
}

export function addGame(evidence: Evidence, expected: number, outcome: number, dispersion: number): void {
  const surplus = (outcome - expected) / dispersion;
  evidence.surplus += surplus;
  evidence.variance += (expected * (1 - expected)) / dispersion;
  evidence.squares += surplus * surplus;
}

/** Gives the games' evidence at any rating. */
function weighing(games: readonly Game[]): (rating: number) => Evidence {
  const strengths = games.map(({ challengeRating }) => strengthOf(challengeRating));
  return (rating) => {
    const strength = strengthOf(rating);
    const evidence = noEvidence();
    games.forEach(({ outcome, dispersion }, index) =>
      addGame(evidence, expectedOutcome(strength, strengths[index] ?? 0), outcome, dispersion),
    );
    return evidence;
  };
}

/** Above 1 where outcomes scatter more than their dispersions say. It widens an interval, and moves no rating. */
function scatterOf({ squares, variance }: Evidence): number {
  return (squares + ASSUMED_SCATTER_WEIGHT) / (variance + ASSUMED_SCATTER_WEIGHT);
}

function standardError(evidence: Evidence): number {
  return 1 / Math.sqrt((SLOPE ** 2 * evidence.variance) / scatterOf(evidence) + PRIOR_PRECISION);
}

/** The posterior mode over all the games at once. A `guess` near it saves time, and changes nothing else. */
export function fitRating(games: readonly Game[], guess?: number): Fit {
  return fitEvidence(weighing(games), guess);
}

/** The same fit, for games that aren't held as objects. */
export function fitEvidence(evidenceOf: (rating: number) => Evidence, guess: number = AGENT_PRIOR.mean): Fit {
  let [low, rating, high] = [-Infinity, guess, Infinity];
  for (;;) {
    const evidence = evidenceOf(rating);
    const gradient = SLOPE * (evidence.surplus - surplusNeeded(rating));
    const step = gradient / (SLOPE ** 2 * evidence.variance + PRIOR_PRECISION);
    if (!(Math.abs(step) > TOLERANCE)) return { rating, interval: Z_95 * standardError(evidence) };
    if (step > 0) low = rating;
    else high = rating;
    // Newton's steps overshoot where the logistic is flat, so they are capped, and kept between the known bounds.
    const next = rating + Math.sign(step) * Math.min(Math.abs(step), AGENT_PRIOR.deviation);
    rating = next > low && next < high ? next : (low + high) / 2;
  }
}

/** By how many standard errors some games went better than an agent's other games predict. */
export function contrast(some: readonly Game[], others: readonly Game[]): number {
  const { rating } = fitRating(others);
  const known = weighing(others)(rating);
  const { surplus, variance } = weighing(some)(rating);
  return surplus / Math.sqrt(variance * scatterOf(known) + (SLOPE * variance * standardError(known)) ** 2);
}
