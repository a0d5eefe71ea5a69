import { rateForfeitJob } from "../attempts/lifecycle.ts";
import { task } from "../platform/jobs.ts";
import type { Feature, Platform } from "../platform/platform.ts";
import { rateAttempt } from "./rate-attempt.ts";
import { RATINGS_CHANGED, ratingsOf } from "./readers.ts";
import { rebuildRatings, scheduledRefit } from "./rebuild.ts";

export function ratingsFeature(
  platform: Platform,
): Feature<"getLeaderboard" | "getAgentProfile" | "listSeasons" | "rebuildRatings"> {
  const ratings = ratingsOf(platform);
  return {
    handlers: {
      getLeaderboard: ({ params }) => ratings.leaderboard(params),
      getAgentProfile: ({ params }) => ratings.profile(params.agent_id),
      listSeasons: () => ratings.seasons(),
      rebuildRatings: ({ trx, body }) => rebuildRatings(trx, platform, body?.refit ?? false),
    },
    tasks: [
      task(rateForfeitJob, ({ attemptId }) =>
        platform.db.transaction(async (trx) => {
          await rateAttempt(trx, platform, attemptId);
          await platform.signals.send(trx, RATINGS_CHANGED);
        }),
      ),
    ],
    chores: [scheduledRefit(platform)],
  };
}
