import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Quota, RateLimits } from "../../../generated/types.ts";
import { rateLimited } from "./quotas.ts";

const PER_MINUTE = { discovery: 100, polling: 60, leaderboard: 30 };

/**
 * Counts one request of `who`, reports what is left, and throws a 429 past the limit.
 * The counts are held in memory, so each API node has its own.
 */
export type RateLimiter = (
  request: { name: keyof typeof PER_MINUTE; who: string; overrides?: RateLimits },
  report: (quota: Quota) => void,
) => Promise<void>;

export function createRateLimiter(enabled: boolean): RateLimiter {
  // A limit can differ from key to key, so the library only counts.
  const counter = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60 });
  return async ({ name, who, overrides }, report) => {
    if (!enabled) return;
    const limit = overrides?.[`${name}_per_minute`] ?? PER_MINUTE[name];
    const { consumedPoints, msBeforeNext } = await counter.consume(`${name} ${who}`);
    const remaining = Math.max(0, limit - consumedPoints);
    const quota = { name, limit, window_seconds: 60, remaining, reset_seconds: Math.ceil(msBeforeNext / 1000) };
    report(quota);
    if (consumedPoints > limit) throw rateLimited(quota);
  };
}

export function rateLimitHeaders(quota: Quota): Record<string, string> {
  return {
    "RateLimit-Policy": `"${quota.name}";q=${quota.limit};w=${quota.window_seconds}`,
    RateLimit: `"${quota.name}";r=${quota.remaining};t=${quota.reset_seconds}`,
  };
}
