import type { FileEdit, Telemetry, TestRun, ToolCall } from "../../generated/types.ts";

/** Notes what an agent does, and when, in the shape that the process judge reads. */
export class TelemetryRecorder {
  readonly #lists: Required<Telemetry> = { tool_calls: [], test_runs: [], file_changes: [] };

  toolCall(call: ToolCall): void {
    this.#lists.tool_calls.push({ at: new Date().toISOString(), ...call });
  }

  testRun(run: TestRun): void {
    this.#lists.test_runs.push({ at: new Date().toISOString(), ...run });
  }

  fileChange(change: FileEdit): void {
    this.#lists.file_changes.push({ at: new Date().toISOString(), ...change });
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
    for (const list of [this.#lists.tool_calls, this.#lists.test_runs, this.#lists.file_changes]) list.length = 0;
  }

  toJSON(): Telemetry {
    return structuredClone(this.#lists);
  }
}
