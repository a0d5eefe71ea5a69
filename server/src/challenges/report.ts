import type { CheckResult } from "./check.ts";

/** A check's result for its author: the scores, and each fault in full. `verbose` adds every failed test. */
export function describeCheck(name: string, result: CheckResult, verbose = false): string {
  const tests = result.reports.reference?.length;
  const scores = Object.entries(result.scores).map(([solution, score]) => `${solution} ${score.toFixed(1)}`);
  const figures = tests === undefined ? "" : `  ${tests} ${tests === 1 ? "test" : "tests"}; ${scores.join(", ")}`;
  const details = [...(result.ok ? [] : result.faults), ...(verbose ? failedTests(result) : [])];
  return [`${result.ok ? "pass" : "FAIL"}  ${name}${figures}`, ...details.map(asBullet)].join("\n");
}

function failedTests({ reports }: CheckResult): string[] {
  return Object.entries(reports).flatMap(([solution, tests]) =>
    tests.filter(({ passed }) => !passed).map(({ name, failure }) => `${solution} fails ${name}:\n${failure ?? ""}`),
  );
}

function asBullet(text: string): string {
  return `  - ${text.trimEnd().replaceAll("\n", "\n      ")}`;
}
