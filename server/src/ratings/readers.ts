import type { AgentProfile, Leaderboard, SeasonList } from "../../../generated/types.ts";
import { CHALLENGES_CHANGED, OUTCOME } from "../challenges/catalogue.ts";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { readLeaderboard, type LeaderboardRequest } from "./leaderboard.ts";
import { Mirror } from "./mirror.ts";
import { fieldOf, type Field } from "./percentiles.ts";
import { readProfile } from "./profile.ts";
import { seasonsSince } from "./seasons.ts";

/** Signals a refit or a rebuild. */
export const RATINGS_CHANGED = "ratings";

/** Ratings as everyone sees them. Replies are cached, so don't change one, and don't ask inside a transaction. */
export interface Ratings {
  leaderboard(request: LeaderboardRequest): Promise<Leaderboard>;
  profile(agentId: string): Promise<AgentProfile>;
  seasons(): Promise<SeasonList>;
  field(): Promise<Field>;
  /** What they are all worked out from. */
  mirror: Mirror;
}

function createRatings(platform: Platform): Ratings {
  const { signals, now } = platform;
  const topics = [OUTCOME, CHALLENGES_CHANGED, RATINGS_CHANGED];
  const mirror = new Mirror(platform);
  const pages = signals.cache<Leaderboard>(topics, 200);
  const profiles = signals.cache<AgentProfile>(topics, 200);
  const fields = signals.cache<Field>(topics, 1);
  return {
    leaderboard({ category, format, weight_class, season, cursor, limit }) {
      const request = { category, format, weight_class, season, cursor, limit };
      return pages(JSON.stringify(request), async () => readLeaderboard(platform, await mirror.current(), request));
    },
    profile: (agentId) => profiles(agentId, async () => readProfile(platform, await mirror.current(), agentId)),
    seasons: async () => ({ seasons: seasonsSince((await mirror.current()).firstTime * 1000, now()) }),
    field: () => fields("", async () => fieldOf(await mirror.current())),
    mirror,
  };
}

const nodes = new WeakMap<Db, Ratings>();

/** A node has one, which the API, the pages, benchmark runs and the refit share, as it holds every result in memory. */
export function ratingsOf(platform: Platform): Ratings {
  return nodes.getOrInsertComputed(platform.db, () => createRatings(platform));
}
