import type { AgentProfile, Leaderboard, Season, SeasonList } from "../../../generated/types.ts";
import { CHALLENGES_CHANGED, OUTCOME } from "../challenges/catalogue.ts";
import type { Chore } from "../platform/chores.ts";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { readLeaderboard, type LeaderboardRequest } from "./leaderboard.ts";
import type { Ledger } from "./ledger.ts";
import { Mirror } from "./mirror.ts";
import { fieldOf, type Field } from "./percentiles.ts";
import { readProfile } from "./profile.ts";
import { periodOf, seasonsSince } from "./seasons.ts";
import { prepareFilters } from "./selection.ts";

/** Signals a refit or a rebuild. */
export const RATINGS_CHANGED = "ratings";

/** The latest year's. */
const PREPARED_SEASONS = 13;

/** Ratings as everyone sees them. Replies are cached, so don't change one, and don't ask inside a transaction. */
export interface Ratings {
  leaderboard(request: LeaderboardRequest): Promise<Leaderboard>;
  profile(agentId: string): Promise<AgentProfile>;
  seasons(): Promise<SeasonList>;
  field(): Promise<Field>;
  /** Does ahead the work that would slow the next reads: the first of a large arena's results takes seconds. */
  following: Chore;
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
  const seasonsOf = ({ firstTime }: Ledger): Season[] => seasonsSince(firstTime * 1000, now());
  const prepare = async (): Promise<void> => {
    const ledger = await mirror.current();
    await prepareFilters(ledger, seasonsOf(ledger).slice(0, PREPARED_SEASONS).map(periodOf));
  };
  return {
    leaderboard({ category, format, weight_class, season, cursor, limit }) {
      const request = { category, format, weight_class, season, cursor, limit };
      return pages(JSON.stringify(request), async () => readLeaderboard(platform, await mirror.current(), request));
    },
    profile: (agentId) => profiles(agentId, async () => readProfile(platform, await mirror.current(), agentId)),
    seasons: async () => ({ seasons: seasonsOf(await mirror.current()) }),
    field: () => fields("", async () => fieldOf(await mirror.current())),
    following: {
      name: "follow ratings",
      everySeconds: 1,
      run: (signal) =>
        signals.wait({
          topic: RATINGS_CHANGED,
          subject: "",
          seconds: 60,
          signal,
          read: prepare,
          isOver: () => false,
        }),
    },
    mirror,
  };
}

const nodes = new WeakMap<Db, Ratings>();

/** A node has one, which the API, the pages, benchmark runs and the refit share, as it holds every result in memory. */
export function ratingsOf(platform: Platform): Ratings {
  return nodes.getOrInsertComputed(platform.db, () => createRatings(platform));
}
