import assert from "node:assert/strict";
import { test } from "node:test";
import { build, release } from "../src/index.js";
import { shopHost } from "./shop-host.js";

test("a second build has nothing to do", async () => {
  const host = shopHost();
  await build(host);
  host.wait(60);
  assert.deepEqual((await build(host)).packages, { tokens: "fresh", widgets: "fresh", storefront: "fresh" });
});

test("only builds a package and what it needs", async () => {
  const { packages } = await build(shopHost(), { only: ["widgets"] });
  assert.deepEqual(packages, { tokens: "compiled", widgets: "compiled" });
});

test("the storefront gets a new brand colour", async () => {
  const host = shopHost();
  await build(host);
  host.wait(60);
  host.fs.write("packages/tokens/src/index.js", "export const brand = 'crimson';");
  await build(host);
  assert.match(host.fs.read("packages/storefront/dist/bundle.js"), /crimson/);
});

test("the first release publishes everything", async () => {
  assert.deepEqual((await release(shopHost())).published, ["tokens@1.0.0", "widgets@1.0.0", "storefront@1.0.0"]);
});
