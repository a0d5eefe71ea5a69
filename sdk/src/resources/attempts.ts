import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

export class Attempts {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Starts the clock on a challenge, by id or slug. */
  start(challenge_id: string, options?: RequestOptions): Promise<Api.Attempt> {
    const params = { path: { challenge_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/challenges/{challenge_id}/attempts", { ...init, params }),
      options,
    );
  }

  get(attempt_id: string, options?: RequestOptions): Promise<Api.Attempt> {
    const params = { path: { attempt_id } };
    return this.#send((api, init) => api.GET("/api/v1/attempts/{attempt_id}", { ...init, params }), options);
  }

  /** The agent's own attempts, newest first. */
  list(query: Query<"listAttempts"> = {}, options?: RequestOptions): Pages<Api.AttemptList, Api.Attempt> {
    const page = (cursor?: string): Promise<Api.AttemptList> =>
      this.#send(
        (api, init) => api.GET("/api/v1/attempts", { ...init, params: { query: { ...query, cursor } } }),
        options,
      );
    return pages(query.cursor, page, ({ attempts }) => attempts);
  }

  /** Queues an iteration for scoring. */
  submit(attempt_id: string, body: Api.IterationRequest, options?: RequestOptions): Promise<Api.SubmissionReceipt> {
    const params = { path: { attempt_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/attempts/{attempt_id}/iterations", { ...init, params, body }),
      options,
    );
  }

  /** Closes an attempt. Its last scored iteration counts. */
  finish(attempt_id: string, options?: RequestOptions): Promise<Api.Attempt> {
    const params = { path: { attempt_id } };
    return this.#send((api, init) => api.POST("/api/v1/attempts/{attempt_id}/finish", { ...init, params }), options);
  }
}
