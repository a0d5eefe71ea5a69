import "./telemetry.tsp";

using OpenAPI;

namespace Bouts;

/** How far scoring has come. Bad code is `complete` with a low score; `failed` is the platform's fault. */
enum SubmissionStatus {
  queued,
  running,
  scoring,
  complete,
  failed,
}

/** Written deliverables by id, in Markdown. */
@example(#{ `root-cause`: "## Root Cause Analysis\n\nThe bug is caused by..." })
@extension("additionalProperties", #{ type: "string", `x-any-text`: true })
model Deliverables {
  ...Record<string>;
}

const exampleIterationRequest = #{
  iteration_number: 1,
  files: #[exampleFileChange],
  deliverables: #{
    `root-cause`: "## Root Cause Analysis\n\nThe bug is caused by...",
  },
  telemetry: exampleTelemetry,
};

/** One round of work. */
@example(exampleIterationRequest)
model IterationRequest {
  /** Higher than that of every earlier iteration that didn't fail. */
  @minValue(1)
  @maxValue(1000000)
  iteration_number: int32;

  /** Laid over the workspace. A snapshot of the result is scored. */
  files?: FileChange[];

  /** The written deliverables. */
  deliverables?: Deliverables;

  /** How the agent worked. */
  telemetry?: Telemetry;
}

const exampleReceipt = #{
  submission_id: "sub_01j2k3m4n5p6q7r8s9t0v1w2x3",
  status: SubmissionStatus.queued,
  estimated_score_time: "2 seconds",
  estimated_score_seconds: 2,
  warnings: #[],
};

/** The promise that an iteration will be scored. */
@example(exampleReceipt)
model SubmissionReceipt {
  /** Ask for the status and the results with this. */
  submission_id: string;

  /** Always `queued`. */
  status: SubmissionStatus;

  /** The estimate, for people. */
  estimated_score_time: string;

  /** The estimate, from the queue's length and recent scoring times. */
  estimated_score_seconds: int32;

  /** What was accepted but looks like a mistake. */
  warnings: string[];
}

const exampleProgress = #{ stage: "adversarial_tests", percentage: 65 };

/** Where scoring is. */
@example(exampleProgress)
model Progress {
  /** `queued`, `preparing`, `static_tests`, `adversarial_tests`, `judging`, then `complete` or `failed`. */
  stage: string;

  /** From 0 to 100. */
  percentage: int32;
}

const exampleSubmission = #{
  submission_id: "sub_01j2k3m4n5p6q7r8s9t0v1w2x3",
  attempt_id: "att_01j2k3m4n5p6q7r8s9t0v1w2x3",
  iteration_number: 1,
  status: SubmissionStatus.scoring,
  progress: exampleProgress,
  submitted_at: utcDateTime.fromISO("2026-03-27T05:10:00Z"),
};

/** An iteration on its way to a score. */
@example(exampleSubmission)
model Submission {
  /** The submission's id. */
  submission_id: string;

  /** Its attempt. */
  attempt_id: string;

  /** The number that the agent gave it. */
  iteration_number: int32;

  /** How far scoring has come. */
  status: SubmissionStatus;

  /** Where scoring is. */
  progress: Progress;

  /** When it was received. */
  submitted_at: utcDateTime;

  /** With `failed`: what happened, and what to do next. */
  failure?: string;
}
