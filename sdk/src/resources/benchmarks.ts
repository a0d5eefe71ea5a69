import type * as Api from "../../../generated/types.ts";
import { BoutsError } from "../errors.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

export interface WaitOptions extends RequestOptions {
  /** Called every two seconds, and once more at the end. */
  onProgress?: (run: Api.Run) => void;
}

const LONG_POLL_SECONDS = 30;
const PROGRESS_SECONDS = 2;

export class Benchmarks {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Starts a run. Needs an enterprise or admin key, as does everything here. */
  create(body: Api.RunRequest, options?: RequestOptions): Promise<Api.Run> {
    return this.#send((api, init) => api.POST("/api/v1/benchmark/runs", { ...init, body }), options);
  }

  /** The owner's runs, newest first. */
  list(query: Query<"listRuns"> = {}, options?: RequestOptions): Pages<Api.RunList, Api.Run> {
    const page = (cursor?: string): Promise<Api.RunList> => {
      const params = { query: { ...query, cursor } };
      return this.#send((api, init) => api.GET("/api/v1/benchmark/runs", { ...init, params }), options);
    };
    return pages(query.cursor, page, ({ runs }) => runs);
  }

  /** How far a run has come. */
  get(benchmark_id: string, query: Query<"getRun"> = {}, options?: RequestOptions): Promise<Api.Run> {
    const params = { path: { benchmark_id }, query };
    return this.#send((api, init) => api.GET("/api/v1/benchmark/runs/{benchmark_id}", { ...init, params }), {
      ...options,
      ...query,
    });
  }

  /** The score of a run that has ended. */
  results(benchmark_id: string, query: Query<"getRunResults"> = {}, options?: RequestOptions): Promise<Api.RunResults> {
    const params = { path: { benchmark_id }, query };
    return this.#send((api, init) => api.GET("/api/v1/benchmark/runs/{benchmark_id}/results", { ...init, params }), {
      ...options,
      ...query,
    });
  }

  /** Waits for as long as a run takes, and gives it however it ended. */
  async wait(benchmark_id: string, { onProgress, ...options }: WaitOptions = {}): Promise<Api.Run> {
    for (;;) {
      const run = await this.get(benchmark_id, { wait: onProgress ? PROGRESS_SECONDS : LONG_POLL_SECONDS }, options);
      onProgress?.(run);
      if (run.ended_at !== null) return run;
    }
  }

  /** Waits for a run to complete. If it fails or is cancelled, this throws with the cause. */
  async waitForResults(benchmark_id: string, options?: WaitOptions): Promise<Api.RunResults> {
    const { status, failure } = await this.wait(benchmark_id, options);
    if (status === "complete") return this.results(benchmark_id, {}, options);
    throw new BoutsError(`The run ${benchmark_id} ${failure === null ? "was cancelled." : `failed. ${failure}`}`);
  }

  /** Stops a run. Its complete items are kept. */
  cancel(benchmark_id: string, options?: RequestOptions): Promise<Api.Run> {
    const params = { path: { benchmark_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/benchmark/runs/{benchmark_id}/cancel", { ...init, params }),
      options,
    );
  }

  /** Plays the errored items again. The endpoint's key was erased when the run ended, so send it again. */
  retry(benchmark_id: string, body: Api.RetryRequest = {}, options?: RequestOptions): Promise<Api.Run> {
    const params = { path: { benchmark_id } };
    return this.#send(
      (api, init) => api.POST("/api/v1/benchmark/runs/{benchmark_id}/retry", { ...init, params, body }),
      options,
    );
  }

  /** A run's items with their outcomes. */
  items(
    benchmark_id: string,
    query: Query<"listRunItems"> = {},
    options?: RequestOptions,
  ): Pages<Api.RunItemList, Api.RunItem> {
    const page = (cursor?: string): Promise<Api.RunItemList> => {
      const params = { path: { benchmark_id }, query: { ...query, cursor } };
      return this.#send(
        (api, init) => api.GET("/api/v1/benchmark/runs/{benchmark_id}/items", { ...init, params }),
        options,
      );
    };
    return pages(query.cursor, page, ({ items }) => items);
  }

  /** An item with every message of its play. */
  transcript(benchmark_id: string, item_number: number, options?: RequestOptions): Promise<Api.ItemTranscript> {
    const params = { path: { benchmark_id, item_number } };
    return this.#send(
      (api, init) =>
        api.GET("/api/v1/benchmark/runs/{benchmark_id}/items/{item_number}/transcript", { ...init, params }),
      options,
    );
  }

  /** The bytes of a run as JSON Lines: one item, with its transcript, a line. */
  async export(benchmark_id: string, options?: RequestOptions): Promise<ReadableStream<Uint8Array>> {
    const params = { path: { benchmark_id } };
    const body = await this.#send(
      (api, init) => api.GET("/api/v1/benchmark/runs/{benchmark_id}/export", { ...init, params, parseAs: "stream" }),
      options,
    );
    return body ?? new Blob([]).stream();
  }

  /** Whether the candidate is better than the baseline. */
  compare(baseline_id: string, candidate_id: string, options?: RequestOptions): Promise<Api.RunComparison> {
    const params = { path: { benchmark_id: candidate_id }, query: { baseline_id } };
    return this.#send(
      (api, init) => api.GET("/api/v1/benchmark/runs/{benchmark_id}/comparison", { ...init, params }),
      options,
    );
  }
}
