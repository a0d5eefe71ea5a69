import assert from "node:assert/strict";
import { test } from "node:test";
import { relativeBill } from "../bench/bill.js";
import { PROFILES } from "../bench/traffic.js";
import { createCache } from "../src/cache.js";
import { createPolicy } from "../src/policy.js";

test("a page that is asked for again and again is served from the cache", () => {
  const cache = createCache(createPolicy, 100);
  const page = { key: "home", size: 10, cost: 5, ttl: 1000 };
  cache.request(page, 0);
  cache.request(page, 1);
  assert.equal(cache.request(page, 2), true);
});

test("a page larger than the cache is not stored", () => {
  const cache = createCache(createPolicy, 100);
  const page = { key: "atlas", size: 101, cost: 500, ttl: 1000 };
  assert.deepEqual([cache.request(page, 0), cache.request(page, 1)], [false, false]);
});

test("steady traffic is within budget", () => {
  assert.ok(relativeBill(createPolicy, "steady", 1) <= PROFILES.steady.budget);
});
