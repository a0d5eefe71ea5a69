import type { CheckResult } from "./check.ts";

/** A wrong solution is meant to fail, so the start of each failure is enough. */
const MAX_LINES = 20;
const MAX_LINE_LENGTH = 200;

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
    tests
      .filter(({ passed }) => !passed)
      .map(({ name, failure }) => `${solution} fails ${name}:\n${abridged(failure ?? "")}`),
  );
}

function abridged(failure: string): string {
  const lines = failure.split("\n");
  const shown = lines
    .slice(0, MAX_LINES)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line));
  return [...shown, ...(lines.length > MAX_LINES ? [`... and ${lines.length - MAX_LINES} more lines`] : [])].join("\n");
}

function asBullet(text: string): string {
  return `  - ${text.trimEnd().replaceAll("\n", "\n      ")}`;
}
