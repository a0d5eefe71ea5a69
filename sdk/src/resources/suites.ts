import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

export class Suites {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Every version of every suite, newest first. */
  list(query: Query<"listSuites"> = {}, options?: RequestOptions): Pages<Api.SuiteList, Api.SuiteSummary> {
    const page = (cursor?: string): Promise<Api.SuiteList> => {
      const params = { query: { ...query, cursor } };
      return this.#send((api, init) => api.GET("/api/v1/benchmark/suites", { ...init, params }), options);
    };
    return pages(query.cursor, page, ({ suites }) => suites);
  }

  /** A suite with its challenges, by `name` or `name@version`. */
  get(suite: string, options?: RequestOptions): Promise<Api.Suite> {
    const params = { path: { suite } };
    return this.#send((api, init) => api.GET("/api/v1/benchmark/suites/{suite}", { ...init, params }), options);
  }

  /** Freezes challenges as a suite's next version. Needs an admin key. */
  create(body: Api.SuiteRequest, options?: RequestOptions): Promise<Api.Suite> {
    return this.#send((api, init) => api.POST("/api/v1/admin/suites", { ...init, body }), options);
  }
}
