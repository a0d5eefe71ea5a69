import picomatch from "picomatch";
import { changesBetween, type FileChanges } from "../platform/file-tree.ts";
import { wholeScore } from "./score.ts";
import type { Evidence } from "./types.ts";
import { readWriteUp, type WriteUp } from "./write-up.ts";

/** The evidence, with what more than one judge derives from it. */
export interface Work extends Evidence {
  /** Against the starter, without what tools leave behind. */
  changes: FileChanges;
  /** Whether a test that the starter fails now passes. */
  madeProgress: boolean;
  writeUp: WriteUp;
}

const NO_PROGRESS_CAP = 20;
export const NO_PROGRESS_NOTE = `No test that the starter fails passes yet, so this score is at most ${NO_PROGRESS_CAP}.`;

const TOOL_LEFTOVER = /(?:^|\/)(?:__pycache__|\.pytest_cache|\.mypy_cache|node_modules|\.git)\/|\.pyc$|\.DS_Store$/;
const DOCUMENT = /\.(?:md|markdown|rst|txt)$/i;
const MAX_GIVEN_CHARS = 200_000;
const TEST_PATH = /(?:^|[/._-])(?:tests?|specs?)[/._-]/i;

export function readWork(evidence: Evidence): Work {
  const changes = [...changesBetween(evidence.starter, evidence.files)];
  return {
    ...evidence,
    changes: new Map(changes.filter(([path]) => !TOOL_LEFTOVER.test(path))),
    madeProgress: evidence.tests.some((test) => test.passed && test.starterFails),
    writeUp: evidence.rubric
      ? readWriteUp(Object.values(evidence.deliverables), givenProse(evidence))
      : readWriteUp([], ""),
  };
}

/** The briefing and the starter's documents. Its code and data aren't prose: quoting those is citing evidence. */
function givenProse({ briefing, starter }: Evidence): string {
  const documents = [...starter].filter(([path]) => DOCUMENT.test(path)).map(([, content]) => content);
  return [briefing, ...documents].join("\n\n").slice(0, MAX_GIVEN_CHARS);
}

/** Puts all work without progress at or under the cap, in its own order, and all work with progress above it. */
export function boundByProgress(work: Work, score: number): number {
  return wholeScore(work.madeProgress ? Math.max(score, NO_PROGRESS_CAP + 1) : (score * NO_PROGRESS_CAP) / 100);
}

const matchers = new WeakMap<readonly string[], (path: string) => boolean>();

export function matchesAny(globs: readonly string[], path: string): boolean {
  if (globs.length === 0) return false;
  return matchers.getOrInsertComputed(globs, () => picomatch([...globs], { dot: true }))(path);
}

/** Whether a file is a test, wherever the agent has put it. */
export function isTestFile(work: Work, path: string): boolean {
  return TEST_PATH.test(path) || matchesAny(work.visibleTests, path);
}

/** A file's text without what editors and formatters change: spacing, line ends, quote marks and optional punctuation. */
export function withoutLayout(content: Buffer | string): string {
  return content
    .toString()
    .replaceAll(/[\s;]+/g, "")
    .replaceAll(/["']|,(?=[)\]}])/g, "");
}

/** Names a few and counts the rest. */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
