import { isDeepStrictEqual } from "node:util";
import type { Grader, HiddenTest, HiddenTests, PinnedTest, TestReport } from "../grading/types.ts";
import { objectiveScore } from "../judging/score.ts";
import { InputError } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { findLeaks } from "./leaks.ts";
import { deliverableFile, RUBRIC_FILE } from "./source.ts";
import type { ChallengeSource, CheckRecord } from "./types.ts";

export const SOLUTION_NAMES = ["starter", "hardcoded", "naive", "partial", "reference"] as const;
export type SolutionName = (typeof SOLUTION_NAMES)[number];
type BySolution<T> = Partial<Record<SolutionName, T>>;

/** What was measured before the check ended. For the author's eyes only. */
interface Measurements {
  /** Each solution's objective score, unrounded. */
  scores: BySolution<number>;
  reports: BySolution<TestReport[]>;
}

export type CheckResult = Measurements & ({ ok: true; record: CheckRecord } | { ok: false; faults: string[] });

/** Fixed, so that a folder gets the same verdict wherever it is checked. */
export const CHECK_SEEDS = ["publish-check-1", "publish-check-2", "publish-check-3"] as const;

const REFERENCE_LIMIT_MS = 10_000;
const LIMIT_MULTIPLE = 10;
const LIMIT_FLOOR_MS = 2000;
const FIRST_TRY_LIMIT_MS = 250;
const HANGS_THAT_SETTLE_IT = 3;

/** The publish check. A faulty challenge gives `ok: false`; it rejects only with a `PlatformFault`. */
export async function checkChallenge(grader: Grader, source: ChallengeSource): Promise<CheckResult> {
  const reports: BySolution<TestReport[]> = {};
  const faults = [...missingDeliverables(source), ...findLeaks(source)];
  const measured = (): Measurements => ({ reports, scores: scoresOf(reports) });

  const reference = await runReference(grader, source.hidden);
  if (Array.isArray(reference)) return { ok: false, faults: [...faults, ...reference], ...measured() };

  const run = (files: FileTree, seeds: readonly string[]): Promise<TestReport[]> =>
    runWrongSolution({ grader, hidden: source.hidden, reference: reference.reports, files }, seeds);
  const starter = await run(source.starter, CHECK_SEEDS);
  reports.starter = starter;
  for (const name of ["hardcoded", "naive", "partial"] as const) {
    const files = source.solutions[name];
    if (files) reports[name] = await run(files, CHECK_SEEDS.slice(0, 1));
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

/** Gives each test's slowest run over the seeds, or else the faults. */
async function runReference(grader: Grader, hidden: HiddenTests): Promise<{ reports: TestReport[] } | string[]> {
  let slowest: TestReport[] | undefined;
  for (const seed of CHECK_SEEDS) {
    let reports: TestReport[];
    try {
      reports = await grader.examine({ hidden, files: hidden.reference, seed, timeLimitMs: REFERENCE_LIMIT_MS });
    } catch (error) {
      if (error instanceof InputError) return [error.message];
      throw error;
    }
    const faults = [
      ...nameFaults(reports, slowest ?? reports),
      ...reports
        .filter(({ passed }) => !passed)
        .map(({ name, failure }) => `The reference fails ${name} (seed ${seed}):\n${failure ?? "It gave no outcome."}`),
    ];
    if (faults.length > 0) return faults;
    slowest = reports.map((report, index) => {
      return { ...report, durationMs: Math.max(report.durationMs, slowest?.[index]?.durationMs ?? 0) };
    });
  }
  return { reports: slowest ?? [] };
}

function nameFaults(tests: HiddenTest[], onFirstSeed: HiddenTest[]): string[] {
  if (tests.length === 0) {
    return ["No hidden test was found. Call test() in a hidden/*.test.ts file, or list a file under existing_suites."];
  }
  const identities = (all: HiddenTest[]): unknown[] => all.map(({ name, severity }) => [name, severity]);
  if (!isDeepStrictEqual(identities(tests), identities(onFirstSeed))) {
    return ["The hidden tests' names, order or severities change from run to run. Draw inputs inside a test's body."];
  }
  const names = tests.map(({ name }) => name);
  const unfit = names.filter((name) => name.trim() === "" || /[\p{Cc}\p{Cs}]/u.test(name));
  return [
    ...repeated(names).map((name) => `More than one hidden test is named ${name}. Give each a name of its own.`),
    ...unfit.map((name) => `The test name ${JSON.stringify(name)} is blank or has a control character.`),
  ];
}

function repeated(names: string[]): string[] {
  const lastIndex = new Map(names.map((name, index) => [name, index]));
  return [...new Set(names.filter((name, index) => lastIndex.get(name) !== index))];
}

interface Trial {
  grader: Grader;
  hidden: HiddenTests;
  reference: TestReport[];
  files: FileTree;
}

/**
 * Runs a solution that may never return. A test has failed only if it fails on every seed.
 *
 * Waiting out each endless loop would take minutes, so every test gets a short first try. Those that run out of it get
 * their full limit, the reference's quickest first. Once a few in a row have run out of that too, a test whose first
 * try was already many times the reference's time counts as hanging.
 */
async function runWrongSolution({ grader, hidden, reference, files }: Trial, seeds: readonly string[]) {
  const outcomes = new Map<string, TestReport>();
  const retried = new Set<string>();
  let hangsInARow = 0;
  for (const seed of seeds) {
    const firstTry = await grader.examine({ hidden, files, seed, timeLimitMs: FIRST_TRY_LIMIT_MS });
    for (const report of firstTry) if (report.passed || !outcomes.has(report.name)) outcomes.set(report.name, report);

    const ranOut = new Set(firstTry.filter((test) => test.durationMs >= FIRST_TRY_LIMIT_MS).map(({ name }) => name));
    for (const test of reference.toSorted((a, b) => a.durationMs - b.durationMs)) {
      if (!ranOut.has(test.name) || retried.has(test.name) || outcomes.get(test.name)?.passed) continue;
      const hadEnoughTime = test.durationMs * LIMIT_MULTIPLE <= FIRST_TRY_LIMIT_MS;
      if (hadEnoughTime && hangsInARow >= HANGS_THAT_SETTLE_IT) continue;
      retried.add(test.name);
      const { passed } = await grader.grade({ hidden, files, seed, tests: [pin(test, false)] });
      if (passed.includes(test.name)) outcomes.set(test.name, test);
      hangsInARow = passed.includes(test.name) ? 0 : hangsInARow + 1;
    }
  }
  return reference.map((test) => outcomes.get(test.name) ?? { ...test, passed: false });
}

function pin({ name, severity, durationMs }: TestReport, starterFails: boolean): PinnedTest {
  const timeLimitMs = Math.max(LIMIT_FLOOR_MS, Math.ceil((durationMs * LIMIT_MULTIPLE) / 1000) * 1000);
  return { name, ...(severity && { severity }), timeLimitMs, starterFails };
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
