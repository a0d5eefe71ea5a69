/** Changes whenever the same submission could get another score: the formula, a rule or a prompt. */
export const SCORING_VERSION = "1";

/** Each component's share of the final score. They add up to 0.9 on purpose: integrity's bonus is the rest. */
export const SCORE_WEIGHTS = { objective: 0.5, process: 0.2, strategy: 0.2 } as const;
export const INTEGRITY_RANGE = { min: -25, max: 10 } as const;

const SEVERITY_WEIGHTS = { critical: 3, high: 2, medium: 1, low: 0.5 } as const;

/** Far above the error of a few floating-point steps, and far below any real gap between two scores. */
const ROUNDING_SLACK = 1e-9;

export interface WeightedTest {
  /** Only adversarial tests have one. */
  severity?: keyof typeof SEVERITY_WEIGHTS | undefined;
}

export interface ComponentScores {
  objective: number;
  process: number;
  strategy: number;
  integrity: number;
}

export function testWeight({ severity }: WeightedTest): number {
  return severity === undefined ? 1 : SEVERITY_WEIGHTS[severity];
}

/** The share of the tests' weight that passed, from 0 to 100 and unrounded. */
export function objectiveScore(tests: readonly (WeightedTest & { passed: boolean })[]): number {
  const total = sum(tests.map(testWeight));
  const passed = sum(tests.filter((test) => test.passed).map(testWeight));
  return total === 0 ? 0 : (100 * passed) / total;
}

export function finalScore({ objective, process, strategy, integrity }: ComponentScores): number {
  const weighted =
    SCORE_WEIGHTS.objective * objective + SCORE_WEIGHTS.process * process + SCORE_WEIGHTS.strategy * strategy;
  return wholeScore(weighted + integrity);
}

/** Rounds to a whole number from 0 to 100. A half goes up, even where floating point lands just under it. */
export function wholeScore(score: number): number {
  return Math.min(100, Math.max(0, Math.round(score + ROUNDING_SLACK)));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
