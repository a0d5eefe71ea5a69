import { isDeepStrictEqual } from "node:util";
import type { Grader, HiddenTest, HiddenTests, PinnedTest, TestReport } from "../grading/types.ts";
import { InputError } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";

/** Fixed, so that a folder gets the same verdict wherever it is checked. */
export const CHECK_SEEDS = ["publish-check-1", "publish-check-2", "publish-check-3"] as const;

const REFERENCE_LIMIT_MS = 10_000;
const LIMIT_MULTIPLE = 10;
const LIMIT_FLOOR_MS = 2000;
const FIRST_TRY_LIMIT_MS = 250;
const HANGS_THAT_SETTLE_IT = 3;

/** Runs the reference on every seed. If there are no faults, `reports` has each test's slowest run. */
export async function runReference(
  grader: Grader,
  hidden: HiddenTests,
): Promise<{ reports: TestReport[]; faults: string[] }> {
  let slowest: TestReport[] = [];
  for (const seed of CHECK_SEEDS) {
    let reports: TestReport[];
    try {
      reports = await grader.examine({ hidden, files: hidden.reference, seed, timeLimitMs: REFERENCE_LIMIT_MS });
    } catch (error) {
      if (error instanceof InputError) return { reports: [], faults: [error.message] };
      throw error;
    }
    const faults = [...nameFaults(reports, slowest.length > 0 ? slowest : reports), ...failures(reports, seed)];
    if (faults.length > 0) return { reports, faults };
    slowest = reports.map((report, index) => {
      const earlier = slowest[index];
      return earlier && earlier.durationMs > report.durationMs ? earlier : report;
    });
  }
  return { reports: slowest, faults: [] };
}

function failures(reports: TestReport[], seed: string): string[] {
  return reports
    .filter(({ passed }) => !passed)
    .map(({ name, failure }) => `The reference fails ${name} (seed ${seed}):\n${failure ?? "It gave no outcome."}`);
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
  seeds: readonly string[];
}

/**
 * Runs a solution that may never return. A test has failed only if it fails on every seed.
 *
 * Waiting out each endless loop would take minutes, so every test gets a short first try. Those that run out of it get
 * their full limit, the reference's quickest first. Once a few in a row have run out of that too, a test whose first
 * try was already many times the reference's time counts as hanging.
 */
export async function runWrongSolution({ grader, hidden, reference, files, seeds }: Trial): Promise<TestReport[]> {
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

/** Fixes a test and its time limit, from its run on the reference. */
export function pin({ name, severity, durationMs }: TestReport, starterFails: boolean): PinnedTest {
  const timeLimitMs = Math.max(LIMIT_FLOOR_MS, Math.ceil((durationMs * LIMIT_MULTIPLE) / 1000) * 1000);
  return { name, ...(severity && { severity }), timeLimitMs, starterFails };
}
