const assert = require("node:assert/strict");
const { test } = require("node:test");
const { findBreaches, selectAudience } = require("../src/index.js");

const address = "bed1@example.test";
const log = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
const form = (action, at) => ({ source: "form", action, address, list: "weekly", at });
const joined = form("subscribe", "2026-01-05T10:00:00Z");
const left = form("unsubscribe", "2026-02-05T10:00:00Z");

test("a subscriber is in the audience until they leave", () => {
  assert.deepEqual(selectAudience(log(joined, left), "weekly", "2026-01-20T00:00:00Z"), [address]);
  assert.deepEqual(selectAudience(log(joined, left), "weekly", "2026-02-20T00:00:00Z"), []);
});

test("someone who left in February is still out in March", () => {
  const shop = { ...form("subscribe", "2026-03-12T02:00:00Z"), source: "crm", signedAt: "2025-06-01T14:00:00Z" };
  assert.deepEqual(selectAudience(log(joined, left, shop), "weekly", "2026-03-16T08:00:00Z"), []);
});

test("a message to someone who left is a breach", () => {
  const mailLog = [
    `2026-03-02T08:00:00Z relay1 0A1 queued to=${address} list=weekly`,
    "2026-03-02T08:00:04Z relay1 0A1 delivered code=250",
  ].join("\n");
  assert.deepEqual(findBreaches(log(joined, left), mailLog), [
    { address, list: "weekly", queuedAt: "2026-03-02T08:00:00Z" },
  ]);
});
