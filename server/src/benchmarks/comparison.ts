import type { ComparedRun, RunComparison } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import { Problem } from "../platform/errors.ts";
import { fitRating, type Game } from "../ratings/fit.ts";
import type { RunRow } from "./run-store.ts";
import { rounded } from "./statistics.ts";
import type { FrozenChallenge } from "./suite-store.ts";
import { presentChallenge } from "./suites.ts";

/** One challenge, and each run's outcome on it. */
export interface Pair extends Omit<Game, "outcome"> {
  baseline: number;
  candidate: number;
}

export interface Side {
  run: RunRow;
  outcomes: { challenge: FrozenChallenge; outcome: number | null }[];
}

const Z_95 = 1.96;

/** Far above the error of averaging the same outcomes in another order, and far below any test's weight. */
const SAME_OUTCOME = 1e-9;

function hasChanged({ baseline, candidate }: Pair): boolean {
  return Math.abs(candidate - baseline) > SAME_OUTCOME;
}

/**
 * A rating depends on the outcomes only through their sum, each over its dispersion. So two ratings differ as the sum of
 * the paired gains does. If the models are equal, each gain is as likely to be a loss, and that sum's variance is the sum
 * of their squares. One more change than was seen is allowed for, so that a few changes, or none, never look certain.
 */
export function pairedDifference(pairs: Pair[]): { baseline: number; candidate: number; interval: number } {
  const ratingOf = (outcomeOf: (pair: Pair) => number): number =>
    fitRating(
      pairs.map((pair) => ({
        challengeRating: pair.challengeRating,
        dispersion: pair.dispersion,
        outcome: outcomeOf(pair),
      })),
    ).rating;
  const [baseline, candidate] = [ratingOf((pair) => pair.baseline), ratingOf((pair) => pair.candidate)];

  const gains = pairs.filter(hasChanged).map((pair) => (pair.candidate - pair.baseline) / pair.dispersion);
  const seen = gains.length > 0 ? gains : pairs.map((pair) => 1 / pair.dispersion);
  const variance = (sum(seen.map((gain) => gain ** 2)) / seen.length) * (gains.length + 1);

  const nudge = 1e-3;
  const pointsPerGain =
    Math.abs(sum(gains)) > nudge
      ? (candidate - baseline) / sum(gains)
      : (ratingOf((pair) => pair.baseline + (nudge * pair.dispersion) / pairs.length) - baseline) / nudge;
  return { baseline, candidate, interval: Z_95 * Math.sqrt(variance) * pointsPerGain };
}

function refusalOf(baseline: Side, candidate: Side): string | undefined {
  for (const [{ run, outcomes }, other] of [
    [baseline, candidate],
    [candidate, baseline],
  ] as const) {
    if (!run.figures) return `${run.id} is still ${run.status}. Wait for it to end.`;
    const theirs = new Map(other.outcomes.map(({ challenge }) => [challenge.slug, challenge.revision]));
    const odd = outcomes.find(({ challenge }) => theirs.get(challenge.slug) !== challenge.revision)?.challenge;
    if (odd) {
      const instead = theirs.has(odd.slug) ? `played revision ${theirs.get(odd.slug)}` : "didn't play it";
      return `${run.id} played revision ${odd.revision} of ${odd.slug}, and ${other.run.id} ${instead}. Run both on one version of a suite, with one ceiling.`;
    }
    if (run.figures.scores.partial) {
      return `${run.id} is partial: under 95% of its items are complete. Retry its errored items, or run it again.`;
    }
  }
  const versions = [baseline.run.scoring_version, candidate.run.scoring_version];
  if (versions[0] === versions[1]) return undefined;
  return `They have the scoring versions ${versions.join(" and ")}. Run the older one again.`;
}

export function compareRuns(baseline: Side, candidate: Side): RunComparison {
  const refusal = refusalOf(baseline, candidate);
  if (refusal) throw new Problem(409, "not_comparable", `These runs can't be compared. ${refusal}`);

  const candidates = new Map(candidate.outcomes.map(({ challenge, outcome }) => [challenge.slug, outcome]));
  const pairs = baseline.outcomes.flatMap(({ challenge, outcome: before }) => {
    const after = candidates.get(challenge.slug) ?? null;
    if (before === null || after === null) return [];
    const { rating, dispersion } = challenge;
    return { challenge, challengeRating: rating, dispersion, baseline: before, candidate: after };
  });
  const fit = pairedDifference(pairs);
  const difference = Math.round(fit.candidate) - Math.round(fit.baseline);
  const interval = Math.ceil(fit.interval);
  const present = ({ run }: Side, rating: number): ComparedRun => ({
    benchmark_id: run.id,
    label: run.label,
    model: run.settings.model,
    bouts_score: Math.round(rating),
  });
  const baselineSettings = new Map(Object.entries(baseline.run.settings));
  return {
    baseline: present(baseline, fit.baseline),
    candidate: present(candidate, fit.candidate),
    difference,
    confidence_interval: interval,
    verdict: Math.abs(difference) <= interval ? "no_difference" : difference > 0 ? "better" : "worse",
    challenges_compared: pairs.length,
    differing_settings: Object.entries(candidate.run.settings).flatMap(([name, value]) =>
      baselineSettings.get(name) === value ? [] : [name],
    ),
    changes: pairs
      .filter(hasChanged)
      .toSorted((a, b) => a.candidate - a.baseline - (b.candidate - b.baseline))
      .map((pair) =>
        Object.assign(presentChallenge(pair.challenge), {
          baseline_outcome: rounded(pair.baseline, 4),
          candidate_outcome: rounded(pair.candidate, 4),
        }),
      ),
  };
}
