import assert from "node:assert/strict";
import { test } from "node:test";
import { createLocalPlatform } from "../platform/local.js";
import { tick } from "../src/rollout/controller.js";

test("a quiet rollout ends with v2 rows", async () => {
  const platform = createLocalPlatform({
    "c-1": { name: "Depot 1", ship_to: { street: "9 Quay St", city: "SALEM", zip: "97301" } },
  });
  let result;
  for (let ticks = 0; ticks < 200 && result !== "done"; ticks++) result = await tick({ ...platform, goal: "new" });
  assert.equal(result, "done");
  assert.deepEqual((await platform.customers.get("c-1")).doc, {
    name: "Depot 1",
    addresses: [{ id: "legacy", street: "9 Quay St", city: "SALEM", postcode: "97301", country: "US" }],
    default_address_id: "legacy",
  });
});
