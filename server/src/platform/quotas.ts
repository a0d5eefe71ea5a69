import type { Quota } from "../../../generated/types.ts";
import { Problem } from "./errors.ts";

export type QuotaRule = Pick<Quota, "name" | "limit" | "window_seconds">;

/** The start of the window that ends now. Work that was accepted after it is charged. */
export function windowStart(rule: QuotaRule, now: Date): Date {
  return new Date(now.getTime() - rule.window_seconds * 1000);
}

/** Of the newest pieces of work in a window, up to its limit: how many there are, and when the oldest was accepted. */
export interface Charges {
  count: number;
  oldest: Date | null;
}

/** What is left of a sliding window. */
export function quotaLeft(rule: QuotaRule, { count, oldest }: Charges, now: Date): Quota {
  const waitMs = oldest ? oldest.getTime() - windowStart(rule, now).getTime() : 0;
  return { ...rule, remaining: rule.limit - count, reset_seconds: Math.ceil(waitMs / 1000) };
}

export function rateLimited({ name, limit, window_seconds, reset_seconds }: Quota): Problem {
  const detail = `The ${name} limit of ${limit} in ${window_seconds} seconds is used up. Try again in ${reset_seconds} seconds.`;
  return new Problem(429, "rate_limited", detail, { retryAfterSeconds: reset_seconds });
}

/** A quota after one more piece of work has been accepted. */
export function charged(quota: Quota): Quota {
  return { ...quota, remaining: quota.remaining - 1, reset_seconds: quota.reset_seconds || quota.window_seconds };
}
