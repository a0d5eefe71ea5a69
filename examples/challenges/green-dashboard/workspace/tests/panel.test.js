import assert from "node:assert/strict";
import { test } from "node:test";
import { panel } from "../src/panel.js";
import { summarize } from "../src/summary.js";

const RANGE = { route: "/checkout", from: 0, to: 60 };

function rollup(host, count, ms) {
  return { host, route: "/checkout", minute: 5, summary: summarize(Array.from({ length: count }, () => ({ ms }))) };
}

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) <= expected * 0.02, `${actual} is not within 2% of ${expected}`);
}

test("a steady fleet shows its latency", () => {
  const figures = panel([rollup("web-1", 500, 40), rollup("web-2", 500, 40)], RANGE);
  assert.equal(figures.count, 1000);
  assertNear(figures.p99, 40);
});

test("a quiet period shows no figures", () => {
  assert.deepEqual(panel([], RANGE), { count: 0, mean: null, p50: null, p95: null, p99: null, max: null });
});

test("last night's canary leaves the panel green", () => {
  const figures = panel([rollup("web-1", 10000, 20), rollup("canary", 2, 900)], RANGE);
  assert.equal(figures.max, 900);
  assertNear(figures.p99, 20);
});
