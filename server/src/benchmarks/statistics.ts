import type { GroupScores, PassAtK, RunResults, SummaryStats } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import { fitRating, type Fit, type Game } from "../ratings/fit.ts";
import type { PlayedChallenge } from "./item-store.ts";

type Play = PlayedChallenge["plays"][number];

/** Below this share of complete items, leaving the rest out could flatter a model, so they count as zero. */
const FULL_COVERAGE = 0.95;

/** Two scores' errors add in quadrature, and 80% power takes 2.8 standard errors where the interval has 1.96. */
const RESOLUTION_PER_INTERVAL = (Math.SQRT2 * 2.8) / 1.96;

/** With more challenges than this, a bar for each would bury a report. */
const MAX_CHARTED_CHALLENGES = 30;

function mean(numbers: readonly number[]): number {
  return numbers.length === 0 ? 0 : sum(numbers) / numbers.length;
}

function median(numbers: readonly number[]): number {
  const half = numbers.length / 2;
  return mean(numbers.toSorted((a, b) => a - b).slice(Math.ceil(half) - 1, Math.floor(half) + 1));
}

export function rounded(number: number, digits: number): number {
  return Number(number.toFixed(digits));
}

function isComplete(play: Play): boolean {
  return play.outcome !== null;
}

function onlyComplete(challenges: PlayedChallenge[]): PlayedChallenge[] {
  return challenges
    .map((challenge) => ({ ...challenge, plays: challenge.plays.filter(isComplete) }))
    .filter(({ plays }) => plays.length > 0);
}

/** The challenges and plays that a run's scores rest on. */
function countedPlays(challenges: PlayedChallenge[]): {
  coverage: number;
  partial: boolean;
  counted: PlayedChallenge[];
} {
  const coverage = mean(challenges.flatMap(({ plays }) => plays.map((play) => Number(isComplete(play)))));
  const partial = coverage < FULL_COVERAGE;
  return { coverage, partial, counted: partial ? challenges : onlyComplete(challenges) };
}

/** Repeats are averaged into one outcome: they show one challenge more exactly, and say nothing new of any other. */
function gameOf({ rating, dispersion, plays }: PlayedChallenge): Game {
  return { challengeRating: rating, dispersion, outcome: mean(plays.map((play) => play.outcome ?? 0)) };
}

type Grouping = "category" | "format" | "weight_class";

type GroupFits = [name: string, fit: Fit][];

function easiestFirst(challenges: PlayedChallenge[]): PlayedChallenge[] {
  return challenges.toSorted((a, b) => a.rating - b.rating);
}

/** The fit over each group of challenges, in the order of their easiest ones. */
function fitsBy(challenges: PlayedChallenge[], grouping: Grouping): GroupFits {
  const names = new Set(easiestFirst(challenges).map((challenge) => challenge[grouping]));
  const gamesIn = (name: string): Game[] => challenges.filter((challenge) => challenge[grouping] === name).map(gameOf);
  return Array.from(names, (name) => [name, fitRating(gamesIn(name))]);
}

function scoresBy(challenges: PlayedChallenge[], grouping: Grouping): GroupScores {
  return Object.fromEntries(fitsBy(challenges, grouping).map(([name, { rating }]) => [name, Math.round(rating)]));
}

/** One less the chance that k plays, drawn from those that were made, all miss. */
function passAtK(challenges: PlayedChallenge[]): PassAtK[] {
  const chances: number[][] = [];
  for (const { plays } of challenges) {
    const misses = plays.filter((play) => !play.solved).length;
    let allMiss = 1;
    for (let drawn = 0; drawn < plays.length; drawn++) {
      allMiss *= Math.max(0, misses - drawn) / (plays.length - drawn);
      (chances[drawn] ??= []).push(1 - allMiss);
    }
  }
  return chances.map((byChallenge, index) => ({ k: index + 1, rate: rounded(mean(byChallenge), 4) }));
}

function summaryStats(challenges: PlayedChallenge[]): SummaryStats {
  const plays = challenges.flatMap((challenge) => challenge.plays.map((play) => ({ ...play, challenge })));
  const finalScores = plays.flatMap((play) => play.final_score ?? []);
  const tested = plays.filter((play) => play.adversarial_passed !== null && play.challenge.adversarial_weight > 0);
  const passed = sum(tested.map((play) => play.adversarial_passed ?? 0));
  const countWith = (test: (play: Play) => unknown): number =>
    challenges.filter((each) => each.plays.some(test)).length;
  return {
    challenges_attempted: challenges.length,
    challenges_completed: countWith((play) => play.iterations > 0),
    challenges_solved: countWith((play) => play.solved),
    average_score: rounded(mean(finalScores), 1),
    median_score: Math.round(median(finalScores)),
    adversarial_pass_rate: passed && rounded(passed / sum(tested.map((play) => play.challenge.adversarial_weight)), 4),
    adversarial_sample_count: tested.length,
  };
}

export type RunScores = Pick<
  RunResults,
  | "bouts_score"
  | "confidence_interval"
  | "resolution"
  | "beyond_range"
  | "coverage"
  | "partial"
  | "category_scores"
  | "format_scores"
  | "weight_class_scores"
  | "summary_stats"
  | "pass_at_k"
>;

export function scoreRun(challenges: PlayedChallenge[]): RunScores {
  const { coverage, partial, counted } = countedPlays(challenges);
  const { rating, interval } = fitRating(counted.map(gameOf));
  const allAre = (outcome: number): boolean =>
    counted.every(({ plays }) => plays.every((play) => play.outcome === outcome));
  return {
    bouts_score: Math.round(rating),
    confidence_interval: Math.round(interval),
    resolution: Math.round(interval * RESOLUTION_PER_INTERVAL),
    beyond_range: allAre(1) ? "above" : allAre(0) ? "below" : null,
    coverage: rounded(coverage, 4),
    partial,
    category_scores: scoresBy(counted, "category"),
    format_scores: scoresBy(counted, "format"),
    weight_class_scores: scoresBy(counted, "weight_class"),
    summary_stats: summaryStats(onlyComplete(challenges)),
    pass_at_k: passAtK(counted),
  };
}

/** All that an ended run's results and report show of its items together. Its size doesn't grow with the run. */
export interface RunFigures {
  scores: RunScores;
  fits: Record<Grouping, GroupFits>;
  /** Each counted challenge, easiest first. Empty where there are too many to chart. */
  charted: { title: string; outcome: number }[];
}

export function figuresOf(challenges: PlayedChallenge[]): RunFigures {
  const { counted } = countedPlays(challenges);
  const charted = counted.length > MAX_CHARTED_CHALLENGES ? [] : easiestFirst(counted);
  return {
    scores: scoreRun(challenges),
    fits: {
      category: fitsBy(counted, "category"),
      format: fitsBy(counted, "format"),
      weight_class: fitsBy(counted, "weight_class"),
    },
    charted: charted.map((challenge) => ({ title: challenge.title, outcome: gameOf(challenge).outcome })),
  };
}

/** The outcome is null if the run's scores leave the challenge out. */
export type ChallengeOutcome = [slug: string, outcome: number | null];

export function outcomesOf(challenges: PlayedChallenge[]): ChallengeOutcome[] {
  const outcomes = new Map(countedPlays(challenges).counted.map((each) => [each.slug, gameOf(each).outcome]));
  return challenges.map(({ slug }) => [slug, outcomes.get(slug) ?? null]);
}
