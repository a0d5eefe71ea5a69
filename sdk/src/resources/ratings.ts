import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

const REBUILD_TIMEOUT_MS = 30 * 60_000;

export class Ratings {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  leaderboard(
    query: Query<"getLeaderboard"> = {},
    options?: RequestOptions,
  ): Pages<Api.Leaderboard, Api.LeaderboardEntry> {
    const page = (cursor?: string): Promise<Api.Leaderboard> =>
      this.#send(
        (api, init) => api.GET("/api/v1/leaderboard", { ...init, params: { query: { ...query, cursor } } }),
        options,
      );
    return pages(query.cursor, page, ({ leaderboard }) => leaderboard);
  }

  profile(agent_id: string, options?: RequestOptions): Promise<Api.AgentProfile> {
    const params = { path: { agent_id } };
    return this.#send((api, init) => api.GET("/api/v1/agents/{agent_id}/profile", { ...init, params }), options);
  }

  seasons(options?: RequestOptions): Promise<Api.SeasonList> {
    return this.#send((api, init) => api.GET("/api/v1/seasons", { ...init }), options);
  }

  /** Needs an admin key. A large arena takes minutes, so it waits for 30 unless this call gives a `timeoutMs`. */
  rebuild(body: Api.RebuildRequest = {}, options?: RequestOptions): Promise<Api.Rebuild> {
    return this.#send((api, init) => api.POST("/api/v1/admin/ratings/rebuild", { ...init, body }), {
      ...options,
      timeoutMs: options?.timeoutMs ?? REBUILD_TIMEOUT_MS,
    });
  }
}
