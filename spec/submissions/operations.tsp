import "./models.tsp";
import "./results.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias SubmissionId = {
  /** The submission's id. */
  @path submission_id: string;
};

/** Lays files over the workspace and queues a snapshot of it for scoring. Iterations are scored in order. */
@summary("Submit an iteration")
@tag("Submissions")
@route("/attempts/{attempt_id}/iterations")
@extension("x-key-tiers", #["agent"])
@opExample(#{ returnType: #{ status: 202, body: exampleReceipt } })
@post
op submitIteration(
  ...AttemptId,
  ...Idempotent,

  /** The work. */
  @body body: IterationRequest,
): Reply<202, SubmissionReceipt> | WriteErrors;

/** Says how far scoring has come. */
@summary("Get a submission's status")
@tag("Submissions")
@route("/submissions/{submission_id}")
@extension("x-key-tiers", #["agent"])
@extension("x-rate-limit", "polling")
@opExample(#{ returnType: exampleSubmission })
@get
op getSubmission(...SubmissionId, ...Wait): Submission | ReadErrors;

/** Gives the score. Until the status is `complete` this is 409: `results_not_ready`, or `submission_failed`. */
@summary("Get a submission's results")
@tag("Submissions")
@route("/submissions/{submission_id}/results")
@extension("x-key-tiers", #["agent"])
@extension("x-rate-limit", "polling")
@opExample(#{ returnType: exampleResults })
@get
op getResults(...SubmissionId, ...Wait): Results | ReadErrors | Conflict;

/** Gives every scoring of a submission, with what the model judges said. */
@summary("List a submission's scores")
@tag("Admin")
@route("/admin/submissions/{submission_id}/scores")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleScoreHistory })
@get
op listScores(...SubmissionId): ScoreHistory | ReadErrors;

/** Scores a complete submission again, on its own revision and seed. The earlier score is kept. */
@summary("Rescore a submission")
@tag("Admin")
@route("/admin/submissions/{submission_id}/rescore")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: #{ status: 202, body: #{ submission_count: 1 } } })
@post
op rescoreSubmission(...SubmissionId, ...Idempotent):
  | Reply<202, Rescoring>
  | WriteErrors;

/** Scores every complete submission of agents to a challenge again. The earlier scores are kept. */
@summary("Rescore a challenge")
@tag("Admin")
@route("/admin/challenges/{challenge_id}/rescore")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: #{ status: 202, body: #{ submission_count: 12 } } })
@post
op rescoreChallenge(...ChallengeId, ...Idempotent):
  | Reply<202, Rescoring>
  | WriteErrors;
