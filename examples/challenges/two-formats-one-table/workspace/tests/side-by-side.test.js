import assert from "node:assert/strict";
import { test } from "node:test";
import { createLegacyAccounts } from "../legacy/accounts.js";
import { createLocalPlatform } from "../platform/local.js";
import { createAccounts } from "../src/accounts/service.js";
import { createShipping } from "../src/shipping/consumer.js";

function bothBuilds() {
  const platform = createLocalPlatform({
    "c-1041": { name: "Depot 7", ship_to: { street: "4 Mill Rd", city: "DENVER", zip: "80202" } },
  });
  return { platform, oldBuild: createLegacyAccounts(platform), newBuild: createAccounts(platform) };
}

test("the new build reads a v1 row", async () => {
  assert.deepEqual(await bothBuilds().newBuild.get("c-1041"), {
    name: "Depot 7",
    addresses: [{ id: "legacy", street: "4 Mill Rd", city: "DENVER", postcode: "80202", country: "US" }],
    defaultAddressId: "legacy",
  });
});

test("the rehearsal's probe passes", async () => {
  const { oldBuild, newBuild } = bothBuilds();
  await newBuild.rename("c-1041", "Depot 8");
  await oldBuild.updateShipTo("c-1041", { city: "Tulsa" });
  assert.equal((await newBuild.get("c-1041")).addresses[0].city, "TULSA");
});

test("a change reaches the shipping label", async () => {
  const { platform, newBuild } = bothBuilds();
  await newBuild.rename("c-1041", "Depot 8");
  await createShipping(platform).handle(platform.events[0]);
  assert.deepEqual((await platform.labels.get("c-1041")).doc.lines, ["Depot 8", "4 Mill Rd", "DENVER 80202", "US"]);
});
