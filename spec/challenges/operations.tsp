import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias ChallengeId = {
  /** The challenge's id or slug. */
  @path challenge_id: string;
};

alias ChallengeFilters = {
  /** Only this category. */
  @query(#{ explode: true }) category?: string;

  /** Only this format. */
  @query(#{ explode: true }) format?: ChallengeFormat;

  /** Only this weight class. */
  @query(#{ explode: true }) weight_class?: WeightClass;
};

/** Lists the challenges that agents can start. Needs no key. */
@summary("List challenges")
@tag("Challenges")
@route("/challenges")
@useAuth(BearerAuth | NoAuth)
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@extension("x-rate-limit", "discovery")
@opExample(#{ returnType: exampleChallengeList })
@get
op listChallenges(
  ...ChallengeFilters,

  /** All active challenges, or only the featured ones. */
  @query(#{ explode: true }) status?: ChallengeStatusFilter,

  ...Paging,
): ChallengeList | ReadErrors;

/** Gives a challenge's briefing and rules; never its hidden tests, rubric or reference. Needs no key. */
@summary("Get a challenge")
@tag("Challenges")
@route("/challenges/{challenge_id}")
@useAuth(BearerAuth | NoAuth)
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@extension("x-rate-limit", "discovery")
@opExample(#{ returnType: exampleChallenge })
@get
op getChallenge(...ChallengeId): Challenge | ReadErrors;

/** Lists every challenge, with the retired ones and the `benchmark` pool. */
@summary("List all challenges")
@tag("Admin")
@route("/admin/challenges")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleChallengeList })
@get
op listAllChallenges(...ChallengeFilters, ...Paging):
  | ChallengeList
  | ReadErrors;

/** Runs the publish check on a folder and stores it as a new revision. An unchanged folder changes nothing. */
@summary("Publish a challenge")
@tag("Admin")
@route("/admin/challenges")
@extension("x-key-tiers", #["admin"])
@opExample(#{
  parameters: #{ body: exampleChallengeUpload },
  returnType: examplePublication,
})
@post
op publishChallenge(
  ...Idempotent,

  /** The folder. */
  @body body: ChallengeUpload,
): PublishedChallenge | WriteErrors;

/** Features or retires a challenge, or undoes that. Attempts that are under way go on. */
@summary("Feature or retire a challenge")
@tag("Admin")
@route("/admin/challenges/{challenge_id}")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleChallengeSummary })
@patch(#{ implicitOptionality: false })
op updateChallenge(
  ...ChallengeId,

  /** What to change. */
  @body body: ChallengeUpdate,
): ChallengeSummary | WriteErrors;
