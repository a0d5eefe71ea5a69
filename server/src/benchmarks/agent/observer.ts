import type { FileEdit, Telemetry, TestRun, ToolCall } from "../../../../generated/types.ts";
import { changesBetween, type FileTree } from "../../platform/file-tree.ts";

/** The judge reads no more of a command than this. */
const MAX_COMMAND_CHARS = 1024;

/** The counts in the summary of `node --test` or of Python's `unittest`, if the output has one. */
export function testCounts(output: string): Pick<TestRun, "passed" | "failed"> | undefined {
  const count = (pattern: RegExp): number => Number(pattern.exec(output)?.[1] ?? NaN);
  const node = { passed: count(/^[#ℹ] pass (\d{1,9})$/m), failed: count(/^[#ℹ] fail (\d{1,9})$/m) };
  if (node.passed + node.failed >= 0) return node;
  const ran = count(/^Ran (\d{1,9}) tests? in /m);
  const failed = (count(/^FAILED \(failures=(\d{1,9})/m) || 0) + (count(/^FAILED \(.{0,30}errors=(\d{1,9})/m) || 0);
  return ran >= 0 ? { passed: Math.max(0, ran - failed), failed } : undefined;
}

/** Keeps a play's telemetry, from what its tools really did. */
export class Observer {
  readonly #calls: ToolCall[] = [];
  readonly #testRuns: TestRun[] = [];
  readonly #edits: FileEdit[] = [];
  readonly #now: () => Date;
  #files: FileTree;
  #timeMs = 0;

  constructor(starter: FileTree, now: () => Date) {
    this.#files = starter;
    this.#now = now;
  }

  get telemetry(): Telemetry {
    return { tool_calls: this.#calls, test_runs: this.#testRuns, file_changes: this.#edits };
  }

  /** The judge orders by time, so no two calls get the same one. */
  noteCall(call: ToolCall, after: { files?: FileTree; output?: string } = {}): void {
    this.#timeMs = Math.max(this.#timeMs + 1, this.#now().getTime());
    const at = new Date(this.#timeMs).toISOString();
    const command = call.command?.slice(0, MAX_COMMAND_CHARS);
    this.#calls.push({ ...call, command, at });

    const { files = this.#files, output = "" } = after;
    for (const [path, content] of files === this.#files ? [] : changesBetween(this.#files, files)) {
      this.#edits.push({ path, action: content === null ? "delete" : this.#files.has(path) ? "edit" : "create", at });
    }
    this.#files = files;
    const counts = testCounts(output);
    if (counts) this.#testRuns.push({ ...counts, command, at });
  }
}
