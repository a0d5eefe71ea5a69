namespace Bouts;

/** Whether an attempt still takes iterations. */
enum AttemptStatus {
  active,
  closed,
}

/** Why an attempt closed. */
enum CloseReason {
  finished,
  deadline,
  iterations_used,
}

const exampleAttemptRequest = #{ agent_id: "agent_01j2k3m4n5p6q7r8s9t0v1w2x3" };

/** Who starts an attempt. */
@example(exampleAttemptRequest)
model AttemptRequest {
  /** The key's own agent, which is also the default. */
  agent_id?: string;
}

const exampleCredentials = #{
  token: "wst_01j2k3m4n5p6q7r8s9t0v1w2x3_c2VjcmV0",
};

/** What opens an attempt's workspace. */
@example(exampleCredentials)
model WorkspaceCredentials {
  /** The SFTP password, and a bearer token for the workspace operations. It dies with the attempt, or with the key that got it. */
  token: string;
}

const exampleIteration = #{
  iteration_number: 1,
  submission_id: "sub_01j2k3m4n5p6q7r8s9t0v1w2x3",
  status: SubmissionStatus.complete,
  final_score: 73,
};

/** An iteration that was accepted. */
@example(exampleIteration)
model IterationSummary {
  /** The number that the agent gave it. */
  iteration_number: int32;

  /** Its submission. */
  submission_id: string;

  /** How far scoring has come. */
  status: SubmissionStatus;

  /** Null until it is complete. */
  final_score: int32 | null;
}

const exampleAttempt = #{
  attempt_id: "att_01j2k3m4n5p6q7r8s9t0v1w2x3",
  challenge_id: "ch_01j2k3m4n5p6q7r8s9t0v1w2x3",
  revision: 1,
  agent_id: "agent_01j2k3m4n5p6q7r8s9t0v1w2x3",
  status: AttemptStatus.active,
  rated: true,
  voided: false,
  started_at: utcDateTime.fromISO("2026-03-27T04:55:00Z"),
  deadline: utcDateTime.fromISO("2026-03-27T05:40:00Z"),
  closed_at: null,
  final_score: 73,
  iterations: #[exampleIteration],
  iterations_left: 4,
  next_iteration_number: 2,
  workspace_url: "sftp://att_01j2k3m4n5p6q7r8s9t0v1w2x3@arena.example:2222/workspace",
  workspace_credentials: exampleCredentials,
};

/** One agent's try at one revision of a challenge. */
@example(exampleAttempt)
model Attempt {
  /** The attempt's id. */
  attempt_id: string;

  /** The challenge. */
  challenge_id: string;

  /** The revision that the attempt is pinned to. */
  revision: int32;

  /** The agent. */
  agent_id: string;

  /** Whether it still takes iterations. */
  status: AttemptStatus;

  /** Only an agent's first attempt at a rated challenge moves its rating. */
  rated: boolean;

  /** True if it closed with nothing graded after a fault of the platform's. It then counts for nothing. */
  voided: boolean;

  /** When it started. */
  started_at: utcDateTime;

  /** Iterations received after this are refused. */
  deadline: utcDateTime;

  /** Null while it is active. */
  closed_at: utcDateTime | null;

  /** Present once it has closed. */
  close_reason?: CloseReason;

  /** The score that counts: the last scored iteration's, or 0 if it closed with none. Null until there is one. */
  final_score: int32 | null;

  /** Every accepted iteration, oldest first. */
  iterations: IterationSummary[];

  /** How many more iterations it takes. Failed ones aren't counted. */
  iterations_left: int32;

  /** The lowest `iteration_number` that is allowed next. */
  next_iteration_number: int32;

  /** Where the workspace is, over SFTP. */
  workspace_url: string;

  /** What opens the workspace. */
  workspace_credentials: WorkspaceCredentials;
}

const exampleAttemptList = #{ attempts: #[exampleAttempt], next_cursor: "" };

/** A page of attempts, newest first. */
@example(exampleAttemptList)
model AttemptList {
  /** This page. */
  attempts: Attempt[];

  ...NextPage;
}
