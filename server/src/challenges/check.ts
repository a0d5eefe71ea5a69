import type { Grader, HiddenTest, PinnedTest, TestReport } from "../grading/types.ts";
import { objectiveScore } from "../judging/score.ts";
import { findLeaks } from "./leaks.ts";
import { deliverableFile, RUBRIC_FILE } from "./source.ts";
import { CHECK_SEEDS, runReference, runWrongSolution, timeLimitOf } from "./trials.ts";
import type { ChallengeSource, CheckRecord } from "./types.ts";

export type SolutionName = "starter" | "hardcoded" | "naive" | "partial" | "reference";
type BySolution<T> = Partial<Record<SolutionName, T>>;

/** What was measured before the check ended. For the author's eyes only. */
interface Measurements {
  /** Each solution's objective score, unrounded. */
  scores: BySolution<number>;
  reports: BySolution<TestReport[]>;
}

export type CheckResult = Measurements & ({ ok: true; record: CheckRecord } | { ok: false; faults: string[] });

/** For the starter's endless loops. Its failures go into the record, so it gets more than the other solutions. */
const PATIENCE_MS = 30_000;
const OTHERS_SHARE_OF_PATIENCE = 0.2;

/** The publish check. A faulty challenge gives `ok: false`; it rejects only with a `PlatformFault`. */
export async function checkChallenge(
  grader: Grader,
  source: ChallengeSource,
  { patienceMs = PATIENCE_MS }: { patienceMs?: number } = {},
): Promise<CheckResult> {
  const reports: BySolution<TestReport[]> = {};
  const faults = [...missingDeliverables(source), ...findLeaks(source)];
  const measured = (): Measurements => ({ reports, scores: scoresOf(reports) });

  const reference = await runReference(grader, source.hidden);
  if (reference.faults.length > 0) return { ok: false, faults: [...faults, ...reference.faults], ...measured() };

  const trial = { grader, hidden: source.hidden, reference: reference.reports };
  const starter = await runWrongSolution({ ...trial, files: source.starter, seeds: CHECK_SEEDS, patienceMs });
  const briefTrial = { ...trial, seeds: CHECK_SEEDS.slice(0, 1), patienceMs: patienceMs * OTHERS_SHARE_OF_PATIENCE };
  reports.starter = starter;
  for (const name of ["hardcoded", "naive", "partial"] as const) {
    const files = source.solutions[name];
    if (files) reports[name] = await runWrongSolution({ ...briefTrial, files });
  }
  reports.reference = reference.reports;

  const tests = reference.reports.map((test) => pin(test, !passes(starter, test.name)));
  if (!tests.some((test) => test.starterFails)) {
    faults.push("The starter passes every hidden test, so there is nothing to solve. Add a test that it always fails.");
  }
  faults.push(...unknownRubricTests(source, tests), ...orderFaults(scoresOf(reports)));
  if (faults.length > 0) return { ok: false, faults, ...measured() };
  return { ok: true, record: { digest: source.digest, tests }, ...measured() };
}

function pin(onReference: TestReport, starterFails: boolean): PinnedTest {
  const { name, severity } = onReference;
  return { name, ...(severity && { severity }), timeLimitMs: timeLimitOf(onReference), starterFails };
}

function passes(reports: TestReport[], name: string): boolean {
  return reports.some((report) => report.name === name && report.passed);
}

function scoresOf(reports: BySolution<TestReport[]>): BySolution<number> {
  return Object.fromEntries(Object.entries(reports).map(([name, tests]) => [name, objectiveScore(tests)]));
}

function missingDeliverables({ manifest, referenceDeliverables }: ChallengeSource): string[] {
  return manifest.deliverables
    .filter(({ id, format }) => format === "markdown" && !Object.hasOwn(referenceDeliverables, id))
    .map(({ id }) => `${deliverableFile(id)} is missing; expected the reference's write-up for the deliverable ${id}.`);
}

function unknownRubricTests({ rubric }: ChallengeSource, tests: HiddenTest[]): string[] {
  const names = new Set(tests.map(({ name }) => name));
  return (rubric?.findings ?? []).flatMap((finding, index) =>
    finding.tests
      .filter((name) => !names.has(name))
      .map((name) => `${RUBRIC_FILE}: findings[${index}].tests: expected a hidden test's name, found "${name}"`),
  );
}

/** starter <= naive < partial < reference, for those that exist. */
function orderFaults(scores: BySolution<number>): string[] {
  const ladder = (["starter", "naive", "partial", "reference"] as const).flatMap((name) => {
    const score = scores[name];
    return score === undefined ? [] : [{ name, score, shown: `${name} (${score.toFixed(1)})` }];
  });
  return ladder.flatMap((upper, index) => {
    const lower = ladder[index - 1];
    if (!lower || ladder.length === 2) return [];
    const mayTie = upper.name === "naive";
    if (upper.score > lower.score || (mayTie && upper.score === lower.score)) return [];
    return [`The solutions are out of order: expected ${lower.shown} ${mayTie ? "<=" : "<"} ${upper.shown}.`];
  });
}
