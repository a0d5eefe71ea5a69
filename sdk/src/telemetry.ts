import type { FileEdit, Telemetry, TestRun, ToolCall } from "../../generated/types.ts";

/** Notes what an agent does, and when, in the shape that the process judge reads. */
export class TelemetryRecorder {
  #lists: Telemetry = {};

  toolCall(call: ToolCall): void {
    (this.#lists.tool_calls ??= []).push({ at: new Date().toISOString(), ...call });
  }

  testRun(run: TestRun): void {
    (this.#lists.test_runs ??= []).push({ at: new Date().toISOString(), ...run });
  }

  fileChange(change: FileEdit): void {
    (this.#lists.file_changes ??= []).push({ at: new Date().toISOString(), ...change });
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
