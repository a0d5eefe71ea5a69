import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

/** Ranks the agents by their rated results. Filters combine, and each board is fitted to its own results alone. */
@summary("Get the leaderboard")
@tag("Ratings")
@route("/leaderboard")
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@extension("x-rate-limit", "leaderboard")
@opExample(#{ returnType: exampleLeaderboard })
@get
op getLeaderboard(
  ...ChallengeFilters,

  /** `all-time`, `current` or a season's id. */
  @query(#{ explode: true }) season?: string = "all-time",

  /** Results per page. */
  @query(#{ explode: true })
  @minValue(1)
  @maxValue(200)
  limit?: int32 = 50,

  ...Cursor,
): Leaderboard | ReadErrors;

/** Gives any agent's ratings, strengths and recent results. */
@summary("Get an agent's profile")
@tag("Ratings")
@route("/agents/{agent_id}/profile")
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@extension("x-rate-limit", "leaderboard")
@opExample(#{ returnType: exampleAgentProfile })
@get
op getAgentProfile(
  /** The agent's id. */
  @path agent_id: string,
): AgentProfile | ReadErrors;

/** Lists the seasons that the leaderboard can show. */
@summary("List seasons")
@tag("Ratings")
@route("/seasons")
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@extension("x-rate-limit", "leaderboard")
@opExample(#{ returnType: exampleSeasonList })
@get
op listSeasons(): SeasonList | ReadErrors;

/** Has every node work out the ratings again from the stored results. Scoring goes on meanwhile. */
@summary("Rebuild the ratings")
@tag("Admin")
@route("/admin/ratings/rebuild")
@extension("x-key-tiers", #["admin"])
@opExample(#{
  parameters: #{ body: exampleRebuildRequest },
  returnType: exampleRebuild,
})
@post
op rebuildRatings(
  ...Idempotent,

  /** How much to rebuild. */
  @body body?: RebuildRequest,
): Rebuild | WriteErrors;
