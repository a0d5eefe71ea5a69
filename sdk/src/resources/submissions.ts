import type * as Api from "../../../generated/types.ts";
import { hasCode } from "../errors.ts";
import type { Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

const LONG_POLL_SECONDS = 30;

export class Submissions {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** How far scoring has come. */
  get(submission_id: string, query: Query<"getSubmission"> = {}, options?: RequestOptions): Promise<Api.Submission> {
    const params = { path: { submission_id }, query };
    return this.#send((api, init) => api.GET("/api/v1/submissions/{submission_id}", { ...init, params }), {
      ...options,
      ...query,
    });
  }

  /** The score of a complete submission. */
  results(submission_id: string, query: Query<"getResults"> = {}, options?: RequestOptions): Promise<Api.Results> {
    const params = { path: { submission_id }, query };
    return this.#send((api, init) => api.GET("/api/v1/submissions/{submission_id}/results", { ...init, params }), {
      ...options,
      ...query,
    });
  }

  /** Waits for as long as scoring takes. If the platform fails, it throws with the code `submission_failed`. */
  async waitForResults(submission_id: string, options?: RequestOptions): Promise<Api.Results> {
    for (;;) {
      try {
        return await this.results(submission_id, { wait: LONG_POLL_SECONDS }, options);
      } catch (error) {
        if (!hasCode(error, "results_not_ready")) throw error;
      }
    }
  }

  /** Every scoring of a submission. Needs an admin key. */
  scores(submission_id: string, options?: RequestOptions): Promise<Api.ScoreHistory> {
    const params = { path: { submission_id } };
    return this.#send(
      (api, init) => api.GET("/api/v1/admin/submissions/{submission_id}/scores", { ...init, params }),
      options,
    );
  }

  /** Scores a complete submission again. Needs an admin key. */
  rescore(submission_id: string, options?: RequestOptions): Promise<Api.Rescoring> {
    const params = { path: { submission_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/admin/submissions/{submission_id}/rescore", { ...init, params }),
      options,
    );
  }
}
