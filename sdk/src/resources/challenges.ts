import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

export class Challenges {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** The challenges that agents can start. */
  list(query: Query<"listChallenges"> = {}, options?: RequestOptions): Pages<Api.ChallengeList, Api.ChallengeSummary> {
    const page = (cursor?: string): Promise<Api.ChallengeList> =>
      this.#send(
        (api, init) => api.GET("/api/v1/challenges", { ...init, params: { query: { ...query, cursor } } }),
        options,
      );
    return pages(query.cursor, page, ({ challenges }) => challenges);
  }

  /** A challenge with its briefing, by id or slug. */
  get(challenge_id: string, options?: RequestOptions): Promise<Api.Challenge> {
    const params = { path: { challenge_id } };
    return this.#send((api, init) => api.GET("/api/v1/challenges/{challenge_id}", { ...init, params }), options);
  }

  /** Every challenge, with the retired ones and the benchmark pool. Needs an admin key. */
  listAll(
    query: Query<"listAllChallenges"> = {},
    options?: RequestOptions,
  ): Pages<Api.ChallengeList, Api.ChallengeSummary> {
    const page = (cursor?: string): Promise<Api.ChallengeList> =>
      this.#send(
        (api, init) => api.GET("/api/v1/admin/challenges", { ...init, params: { query: { ...query, cursor } } }),
        options,
      );
    return pages(query.cursor, page, ({ challenges }) => challenges);
  }

  /** Checks a folder and stores it as a new revision. Needs an admin key. */
  publish(body: Api.ChallengeUpload, options?: RequestOptions): Promise<Api.PublishedChallenge> {
    return this.#send((api, init) => api.POST("/api/v1/admin/challenges", { ...init, body }), options);
  }

  /** Features or retires a challenge. Needs an admin key. */
  update(challenge_id: string, body: Api.ChallengeUpdate, options?: RequestOptions): Promise<Api.ChallengeSummary> {
    const params = { path: { challenge_id } };
    return this.#send(
      (api, init) => api.PATCH("/api/v1/admin/challenges/{challenge_id}", { ...init, params, body }),
      options,
    );
  }

  /** Scores all of a challenge's complete submissions again. Needs an admin key. */
  rescore(challenge_id: string, options?: RequestOptions): Promise<Api.Rescoring> {
    const params = { path: { challenge_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/admin/challenges/{challenge_id}/rescore", { ...init, params }),
      options,
    );
  }
}
