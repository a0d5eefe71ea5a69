import { isDeepStrictEqual } from "node:util";
import type { Grader, HiddenTest, HiddenTests, TestReport } from "../grading/types.ts";
import { InputError } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";

/** Fixed, so that a folder gets the same verdict wherever it is checked. */
export const CHECK_SEEDS = ["publish-check-1", "publish-check-2", "publish-check-3"] as const;

const REFERENCE_LIMIT_MS = 10_000;
const LIMIT_MULTIPLE = 10;
const LIMIT_FLOOR_MS = 2000;
const FIRST_TRY_MS = 200;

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
  return tests
    .filter(({ name }) => name.trim() === "" || /[\p{Cc}\p{Cs}]/u.test(name))
    .map(({ name }) => `The test name ${JSON.stringify(name)} is blank or has a control character.`);
}

interface Trial {
  grader: Grader;
  hidden: HiddenTests;
  /** Each test's slowest run on the reference. */
  reference: TestReport[];
  files: FileTree;
  seeds: readonly string[];
  /** The most time to spend on second tries, for each seed that needs them. */
  patienceMs: number;
}

/**
 * Runs a solution that may never return. A test has failed only if it fails on every seed.
 *
 * Waiting out every endless loop on every seed would take minutes. So tests get a short first try, and those that run
 * out of it get one second try: under their full limit, or an equal share of `patienceMs` if they are many.
 * A solution that uses up the patience isn't run on further seeds.
 */
export async function runWrongSolution(trial: Trial): Promise<TestReport[]> {
  const { grader, hidden, reference, files, seeds, patienceMs } = trial;
  const limits = new Map(reference.map((test) => [test.name, timeLimitOf(test)]));
  const firstTryMs = Math.max(FIRST_TRY_MS, ...reference.map(({ durationMs }) => Math.ceil(2 * durationMs)));
  const outcomes = new Map<string, TestReport>();
  const retried = new Set<string>();

  async function tryUnder(timeLimitMs: number, seed: string): Promise<TestReport[]> {
    const reports = await grader.examine({ hidden, files, seed, timeLimitMs });
    for (const report of reports) {
      const ownLimitMs = limits.get(report.name) ?? timeLimitMs;
      const late = report.durationMs > ownLimitMs && {
        passed: false,
        failure: `It ran past its limit of ${ownLimitMs} ms.`,
      };
      if (!outcomes.get(report.name)?.passed) outcomes.set(report.name, { ...report, ...late });
    }
    return reports;
  }

  for (const seed of seeds) {
    const ranOut = (await tryUnder(firstTryMs, seed)).filter(({ timedOut }) => timedOut).map(({ name }) => name);
    if (ranOut.every((name) => retried.has(name))) continue;
    const fullLimitMs = Math.max(...ranOut.map((name) => limits.get(name) ?? 0));
    const secondTryMs = Math.min(fullLimitMs, Math.floor(patienceMs / ranOut.length));
    if (secondTryMs > firstTryMs) await tryUnder(secondTryMs, seed);
    if (secondTryMs < fullLimitMs) break;
    for (const name of ranOut) retried.add(name);
  }
  return reference.map((test) => outcomes.get(test.name) ?? { ...test, passed: false });
}

/** A generous multiple of the reference's time, in whole seconds. */
export function timeLimitOf({ durationMs }: TestReport): number {
  return Math.max(LIMIT_FLOOR_MS, Math.ceil((durationMs * LIMIT_MULTIPLE) / 1000) * 1000);
}
