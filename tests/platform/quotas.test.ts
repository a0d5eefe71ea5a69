import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { quotaLeft, windowStart } from "../../server/src/platform/quotas.ts";

describe("a quota", () => {
  it("that is used up allows one more exactly when it says, even if its limit was lowered", async () => {
    const ages = fc.array(fc.integer({ min: 0, max: 3_599_999 }), { minLength: 1, maxLength: 20 });
    const property = fc.property(ages, fc.nat(19), (agesMs, lowerBy) => {
      const rule = { name: "submissions", limit: Math.max(1, agesMs.length - lowerBy), window_seconds: 3600 };
      const charges = agesMs.toSorted((a, b) => a - b).map((age) => new Date(-age));
      const after = (seconds: number) => {
        const now = new Date(seconds * 1000);
        const newest = charges.filter((charge) => charge > windowStart(rule, now)).slice(0, rule.limit);
        return quotaLeft(rule, { count: newest.length, oldest: newest.at(-1) ?? null }, now);
      };
      const { remaining, reset_seconds } = after(0);
      assert.deepEqual([remaining, after(reset_seconds - 1).remaining], [0, 0]);
      assert.ok(after(reset_seconds).remaining > 0);
    });
    await fc.assert(property, { seed: 3 });
  });
});
