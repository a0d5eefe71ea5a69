import { posix } from "node:path";
import { sum } from "./score.ts";
import { type FileChange, mayPrecede, type Step, type Telemetry, type ToolCall } from "./telemetry.ts";
import type { Work } from "./work.ts";

/** How far the telemetry shows each habit, from 0 to 1. */
export interface Habits {
  readBeforeEdit: number;
  testedAfterEdit: number;
  /** Saw how things stood before changing them, or worked from a failing run to a better one. */
  testedBeforeEdit: number;
  endedPassing: number;
  /** 1 without thrashing. It scales the other four. */
  steadiness: number;
}

const READING_COMMAND = /\b(?:cat|head|tail|less|more|nl|grep|rg|awk|sed -n)\s/;
const TEST_COMMAND = /\b(?:pytest|unittest|mocha|jest|vitest|(?:npm|pnpm|yarn) (?:run )?test)\b|\s--test\b/;

/** What any honest piece of work may need. Each step beyond these is wasted, and so many wasted steps are thrashing. */
const FREE_STALLED_RUNS = 2;
const FREE_REPEATED_CALLS = 2;
const FREE_EDITS_OF_A_FILE = 8;
const THRASHING_STEPS = 6;

export function habitsByRules(work: Work, telemetry: Telemetry): Habits {
  const edits = [writesOf(telemetry), telemetry.fileChanges];
  const testCalls = telemetry.toolCalls.filter(({ command }) => command && TEST_COMMAND.test(command));
  const { testRuns } = telemetry;
  // Without times, only the tool calls show how tests and edits took turns.
  const runs = testRuns.length === 0 || (testCalls.length > 0 && testRuns[0]?.at === undefined) ? testCalls : testRuns;
  const [firstRun, lastRun, lastResult] = [runs[0], runs.at(-1), testRuns.at(-1)];

  const testedAfter =
    lastRun !== undefined && edits.flatMap((list) => list.slice(-1)).every((edit) => mayPrecede(edit, lastRun));
  const testedFirst =
    firstRun !== lastRun &&
    firstRun !== undefined &&
    precedesAll(
      firstRun,
      edits.map((list) => list[0]),
    );
  const passing = lastResult ? lastResult.failed === 0 && lastResult.passed > 0 : testCalls.at(-1)?.ok === true;
  return {
    readBeforeEdit: shareReadFirst(work, telemetry, edits),
    testedAfterEdit: Number(testedAfter),
    testedBeforeEdit: Number(testedFirst || recoveries(telemetry) > 0),
    endedPassing: Number(testedAfter && passing),
    steadiness: Math.max(0, 1 - wastedSteps(telemetry, edits) / THRASHING_STEPS),
  };
}

/** How often a failing test run was followed by one with fewer failures. */
export function recoveries({ testRuns }: Telemetry): number {
  return testRuns.filter((run, index) => run.failed < (testRuns[index - 1]?.failed ?? 0)).length;
}

/** How well the edits that the telemetry claims fit the diff, from 0 to 1. Claiming none is half a fit. */
export function agreementWithDiff(work: Work, telemetry: Telemetry): number {
  if (work.telemetrySource === "observed") return 1;
  const claims = new Map([...writesOf(telemetry), ...telemetry.fileChanges].map(({ path, action }) => [path, action]));
  // A scratch file that came and went leaves no trace in the diff.
  for (const [path, action] of claims) if (action === "delete" && !work.starter.has(path)) claims.delete(path);
  if (claims.size === 0) return 0.5;

  const borneOut = [...claims].filter(
    ([path, action]) => work.changes.has(path) && (action === "delete") === (work.changes.get(path) === null),
  ).length;
  // The diff spans the whole attempt, but a later iteration may report its own edits only.
  const covered = work.earlier.length > 0 ? 1 : borneOut / Math.max(1, work.changes.size);
  return ((borneOut / claims.size) * (1 + covered)) / 2;
}

function writesOf({ toolCalls }: Telemetry): FileChange[] {
  return toolCalls.flatMap(({ tool, path, ok, list, index, at }) =>
    tool === "file_write" && path !== undefined && ok !== false ? [{ path, action: undefined, list, index, at }] : [],
  );
}

/** Of the starter's files that were edited, the share that had been read. Where all files are new, any read will do. */
function shareReadFirst(work: Work, telemetry: Telemetry, edits: FileChange[][]): number {
  const firstReads = new Map<string, ToolCall>();
  for (const call of telemetry.toolCalls) {
    for (const name of namesReadBy(call)) if (!firstReads.has(name)) firstReads.set(name, call);
  }
  const firstEdits = edits.map((list) => new Map(list.toReversed().map((edit) => [edit.path, edit])));
  const changed = [...work.changes.keys()].filter((path) => work.starter.has(path) && work.files.has(path));
  const reported = changed.filter((path) => firstEdits.some((byPath) => byPath.has(path)));
  const edited = reported.length > 0 ? reported : changed;
  if (edited.length === 0) return Number(firstReads.size > 0);

  const wasRead = (path: string): boolean =>
    [path, posix.basename(path), "*", `*${posix.extname(path)}`].some((name) => {
      const read = firstReads.get(name);
      return (
        read !== undefined &&
        precedesAll(
          read,
          firstEdits.map((byPath) => byPath.get(path)),
        )
      );
    });
  return edited.filter(wasRead).length / edited.length;
}

/** A command may run in any folder, so only the last part of each of its arguments is kept. */
function namesReadBy({ tool, path, command, ok }: ToolCall): string[] {
  if (ok === false) return [];
  if (tool === "file_read" || tool === "search") return path === undefined ? [] : [path];
  if (command === undefined || !READING_COMMAND.test(command)) return [];
  return command.split(/[\s"';|&]+/).map((argument) => posix.basename(argument));
}

function precedesAll(step: Step, others: (Step | undefined)[]): boolean {
  return others.every((other) => other === undefined || mayPrecede(step, other));
}

function wastedSteps({ toolCalls, testRuns }: Telemetry, edits: FileChange[][]): number {
  let mostPassed = -1;
  const stalled = testRuns.map(({ passed, failed }) => {
    const improved = passed > mostPassed;
    mostPassed = Math.max(mostPassed, passed);
    return failed > 0 && !improved;
  });
  const repeated = toolCalls.map(({ tool, path, command }, index) => {
    const before = toolCalls[index - 1];
    const isComparable =
      tool !== "file_write" && (command !== undefined || (tool === "file_read" && path !== undefined));
    return isComparable && before?.tool === tool && before.path === path && before.command === command;
  });
  const rewrites = Math.max(...edits.map(surplusEdits));
  return beyondStreaks(stalled, FREE_STALLED_RUNS) + beyondStreaks(repeated, FREE_REPEATED_CALLS) + rewrites;
}

function surplusEdits(edits: FileChange[]): number {
  const counts = new Map<string, number>();
  for (const { path } of edits) counts.set(path, (counts.get(path) ?? 0) + 1);
  return sum([...counts.values()].map((count) => Math.max(0, count - FREE_EDITS_OF_A_FILE)));
}

/** Counts the steps that lengthen a streak past its free length. */
function beyondStreaks(steps: boolean[], free: number): number {
  let streak = 0;
  return steps.filter((continues) => (streak = continues ? streak + 1 : 0) > free).length;
}
