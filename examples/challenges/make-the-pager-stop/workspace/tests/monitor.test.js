import assert from "node:assert/strict";
import { test } from "node:test";
import { createMonitor } from "../src/monitor.js";

const site = {
  rota: { primary: "on-call", backup: "duty-pharmacist" },
  units: [{ id: "fridge-1", kind: "fridge", min: 2, max: 8, stocked: true }],
};

/** Plays `[minutes, celsius]` stretches from 10:00, and returns the pages. */
function play(...stretches) {
  const monitor = createMonitor(site);
  return stretches
    .flatMap(([minutes, celsius]) => Array(minutes).fill(celsius))
    .flatMap((celsius, minute) => {
      const at = Date.UTC(2026, 2, 9, 10, minute);
      return [...monitor.observe({ unitId: "fridge-1", at, celsius }), ...monitor.tick(at)];
    });
}

test("a steady fridge pages nobody", () => {
  assert.deepEqual(play([60, 5]), []);
});

test("opening the door pages nobody", () => {
  assert.deepEqual(play([15, 5], [6, 11], [30, 5]), []);
});

test("a dead fridge pages whoever is on call", () => {
  const [first] = play([15, 5], [60, 19]);
  assert.deepEqual([first.to, first.unitId], ["on-call", "fridge-1"]);
});
