import type { Feature, Platform } from "../platform/platform.ts";
import { ratingsOf } from "./readers.ts";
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
    chores: [scheduledRefit(platform)],
  };
}
