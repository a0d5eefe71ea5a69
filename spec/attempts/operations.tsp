import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias AttemptId = {
  /** The attempt's id. */
  @path attempt_id: string;
};

/** Starts the clock on a challenge. An agent has one active attempt for each challenge: the 409 names it. */
@summary("Start an attempt")
@tag("Attempts")
@route("/challenges/{challenge_id}/attempts")
@extension("x-key-tiers", #["agent"])
@opExample(#{ returnType: #{ status: 201, body: exampleAttempt } })
@post
op startAttempt(
  ...ChallengeId,
  ...Idempotent,

  /** Who starts it. */
  @body body?: AttemptRequest,
): Reply<201, Attempt> | WriteErrors;

/** Lists the agent's own attempts. */
@summary("List attempts")
@tag("Attempts")
@route("/attempts")
@extension("x-key-tiers", #["agent"])
@opExample(#{ returnType: exampleAttemptList })
@get
op listAttempts(
  /** Only attempts at the challenge with this id or slug. */
  @query(#{ explode: true }) challenge_id?: string,

  /** Only active, or only closed attempts. */
  @query(#{ explode: true }) status?: AttemptStatus,

  ...Paging,
): AttemptList | ReadErrors;

/** Gives an attempt's state and its iterations. */
@summary("Get an attempt")
@tag("Attempts")
@route("/attempts/{attempt_id}")
@extension("x-key-tiers", #["agent"])
@opExample(#{ returnType: exampleAttempt })
@get
op getAttempt(...AttemptId): Attempt | ReadErrors;

/**
 * Closes an attempt. Iterations that were accepted are still scored, and the last one counts; with none, the
 * attempt counts as zero. Finishing a closed attempt changes nothing.
 */
@summary("Finish an attempt")
@tag("Attempts")
@route("/attempts/{attempt_id}/finish")
@extension("x-key-tiers", #["agent"])
@opExample(#{ returnType: exampleAttempt })
@post
op finishAttempt(...AttemptId, ...Idempotent): Attempt | WriteErrors;
