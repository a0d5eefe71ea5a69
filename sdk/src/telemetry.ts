import type { FileEdit, Telemetry, TestRun, ToolCall } from "../../generated/types.ts";

/** Three lists of this length fit within a request's limits. */
const MAX_ITEMS = 10_000;

function note<Item>(list: Item[], item: Item): void {
  if (list.push({ at: new Date().toISOString(), ...item }) > MAX_ITEMS) list.shift();
}

/** Notes what an agent does, and when, in the shape that the process judge reads. Each list keeps its latest 10,000. */
export class TelemetryRecorder {
  #lists: Telemetry = {};

  toolCall(call: ToolCall): void {
    note((this.#lists.tool_calls ??= []), call);
  }

  testRun(run: TestRun): void {
    note((this.#lists.test_runs ??= []), run);
  }

  fileChange(change: FileEdit): void {
    note((this.#lists.file_changes ??= []), change);
  }

  /** Runs a tool, and notes the call with whether it threw. */
  async track<Result>(call: ToolCall, run: () => Result | Promise<Result>): Promise<Result> {
    const at = new Date().toISOString();
    let ok = false;
    try {
      const result = await run();
      ok = true;
      return result;
    } finally {
      this.toolCall({ at, ok, ...call });
    }
  }

  clear(): void {
    this.#lists = {};
  }

  /** Nothing, until something is noted. */
  toJSON(): Telemetry | undefined {
    return Object.keys(this.#lists).length > 0 ? structuredClone(this.#lists) : undefined;
  }
}
