import type { Evidence } from "./types.ts";

/** An item's place in time, as far as the telemetry tells it. */
export interface Step {
  list: "tool_calls" | "test_runs" | "file_changes";
  index: number;
  at: number | undefined;
}

export interface ToolCall extends Step {
  tool: string;
  path: string | undefined;
  command: string | undefined;
  ok: boolean | undefined;
}

export interface TestRun extends Step {
  command: string | undefined;
  passed: number;
  failed: number;
}

export interface FileChange extends Step {
  path: string;
  action: "create" | "edit" | "delete" | undefined;
}

/** The items that have a documented shape, each list in the order in which it happened. */
export interface Telemetry {
  toolCalls: ToolCall[];
  testRuns: TestRun[];
  fileChanges: FileChange[];
}

type Fields = Readonly<Record<string, unknown>>;

const ACTIONS = ["create", "edit", "delete"] as const;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]{5,18}(?:Z|[+-][\d:]{2,5})?$/;
const MAX_TEXT_CHARS = 1024;

/** Checked field by field, because a schema library would build an error for each of a million items that it ignores. */
export function readTelemetry({ telemetry, starter, files }: Evidence): Telemetry {
  const pathOf = (value: unknown): string | undefined => {
    const path = textOf(value);
    return path && workspacePath(path, (known) => files.has(known) || starter.has(known));
  };
  return {
    toolCalls: readList(telemetry, "tool_calls", (item) => {
      const tool = textOf(item.tool);
      const ok = typeof item.ok === "boolean" ? item.ok : undefined;
      return tool === undefined ? undefined : { tool, path: pathOf(item.path), command: textOf(item.command), ok };
    }),
    testRuns: readList(telemetry, "test_runs", ({ command, passed, failed }) =>
      isCount(passed) && isCount(failed) ? { command: textOf(command), passed, failed } : undefined,
    ),
    fileChanges: readList(telemetry, "file_changes", (item) => {
      const path = pathOf(item.path);
      return path === undefined ? undefined : { path, action: ACTIONS.find((action) => action === item.action) };
    }),
  };
}

export function isEmpty({ toolCalls, testRuns, fileChanges }: Telemetry): boolean {
  return toolCalls.length + testRuns.length + fileChanges.length === 0;
}

/** False only where the telemetry shows the other order. Items of two lists compare by their times alone. */
export function mayPrecede(first: Step, second: Step): boolean {
  if (first.list === second.list) return first.index < second.index;
  return first.at === undefined || second.at === undefined || first.at <= second.at;
}

function readList<Item extends object>(
  telemetry: unknown,
  list: Step["list"],
  read: (item: Fields) => Item | undefined,
): (Item & Step)[] {
  const sent = isObject(telemetry) ? telemetry[list] : undefined;
  const steps: (Item & Step)[] = [];
  for (const fields of Array.isArray(sent) ? sent.filter(isObject) : []) {
    const item = read(fields);
    if (item) steps.push(Object.assign(item, { list, index: 0, at: timeOf(fields.at) }));
  }
  if (steps.every((step) => step.at !== undefined)) steps.sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  for (const [index, step] of steps.entries()) step.index = index;
  return steps;
}

/** Agents report paths as their own machine has them, so this drops leading folders until a known file is left. */
function workspacePath(reported: string, isKnown: (path: string) => boolean): string {
  const path = reported.replaceAll("\\", "/").replace(/^\.\//, "");
  const names = path.split("/").slice(-16);
  if (isKnown(path)) return path;
  return names.map((_, start) => names.slice(start).join("/")).find(isKnown) ?? path;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value.slice(0, MAX_TEXT_CHARS) : undefined;
}

function timeOf(value: unknown): number | undefined {
  const time = typeof value === "string" && ISO_TIME.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? undefined : time;
}
