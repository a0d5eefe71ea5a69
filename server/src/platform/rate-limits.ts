import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Quota, RateLimits } from "../../../generated/types.ts";
import { rateLimited } from "./quotas.ts";

const PER_MINUTE = {
  discovery: { usual: 100, override: "discovery_per_minute" },
  polling: { usual: 60, override: "polling_per_minute" },
  leaderboard: { usual: 30, override: "leaderboard_per_minute" },
} as const;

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
  const counter = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60, keyPrefix: "" });
  return async ({ name, who, overrides }, report) => {
    if (!enabled) return;
    const { usual, override } = PER_MINUTE[name];
    const limit = overrides?.[override] ?? usual;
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
