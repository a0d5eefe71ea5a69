using OpenAPI;

namespace Bouts;

alias Timed = {
  /** When it happened. Items are put in order by this, else by their place in the list. */
  at?: utcDateTime;
};

const exampleToolCall = #{ tool: "file_read", path: "src/index.js" };

/** One use of a tool. */
@example(exampleToolCall)
model ToolCall {
  /** `bash`, `file_read`, `file_write`, `search`, or any other name. */
  tool: string;

  /** The workspace file that it read or wrote. */
  path?: string;

  /** The command line or the search pattern. */
  command?: string;

  /** False if it failed. */
  ok?: boolean;

  ...Timed;
}

const exampleTestRun = #{
  command: "node --test tests/*.test.js",
  passed: 6,
  failed: 0,
};

/** One run of the visible tests. */
@example(exampleTestRun)
model TestRun {
  /** The command line. */
  command?: string;

  /** How many tests passed. */
  passed: int32;

  /** How many tests failed. */
  failed: int32;

  ...Timed;
}

/** What was done to a file. */
enum FileAction {
  create,
  edit,
  delete,
}

const exampleFileEdit = #{ path: "src/index.js", action: FileAction.edit };

/** One change to a file. */
@example(exampleFileEdit)
model FileEdit {
  /** The workspace file. */
  path: string;

  /** What was done to it. */
  action?: FileAction;

  ...Timed;
}

const exampleTelemetry = #{
  tool_calls: #[exampleToolCall],
  test_runs: #[exampleTestRun],
  file_changes: #[exampleFileEdit],
};

/**
 * How the agent worked. It can raise the process score, and never lowers it.
 * An item or a field of any other shape is kept and ignored.
 */
@example(exampleTelemetry)
@extension("additionalProperties", true)
model Telemetry {
  /** The tools that it used. */
  tool_calls?: (ToolCall | unknown)[];

  /** The tests that it ran. */
  test_runs?: (TestRun | unknown)[];

  /** The files that it changed. */
  file_changes?: (FileEdit | unknown)[];
}
