import { setTimeout as delay } from "node:timers/promises";
import { ModelError } from "./errors.ts";

export interface RetryOptions {
  /** The wait before each retry, so its length is their number. An endpoint's `retry-after` can only lengthen one. */
  delaysMs?: readonly number[];
  sleep?: (ms: number, signal: AbortSignal | undefined) => Promise<void>;
}

const DELAYS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
/** An endpoint that asks for a longer wait than this is down. */
const MAX_RETRY_AFTER_MS = 10 * 60_000;
/** Spreads out the retries of requests that failed together. */
const JITTER = 0.25;

export async function withRetries<Result>(
  request: () => Promise<Result>,
  { delaysMs = DELAYS_MS, sleep = (ms, signal) => delay(ms, undefined, { signal }) }: RetryOptions,
  signal: AbortSignal | undefined,
): Promise<{ result: Result; backoffMs: number }> {
  let backoffMs = 0;
  for (let retries = 0; ; retries++) {
    const started = performance.now();
    try {
      return { result: await request(), backoffMs };
    } catch (error) {
      signal?.throwIfAborted();
      const planned = delaysMs[retries];
      if (!(error instanceof ModelError) || error.kind !== "endpoint_down" || planned === undefined) throw error;
      const { retryAfterMs = 0 } = error;
      if (retryAfterMs > MAX_RETRY_AFTER_MS) throw error;

      const waitMs = Math.max(retryAfterMs, planned * (1 + JITTER * Math.random()));
      backoffMs += Math.round(performance.now() - started + waitMs);
      await sleep(waitMs, signal).finally(() => signal?.throwIfAborted());
    }
  }
}
