import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { createVault } from "../src/vault.js";
import { openVolume } from "../src/volume.js";

async function agreement(t) {
  const server = createVault(openVolume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const send = (init) => fetch(`http://127.0.0.1:${server.address().port}/documents/agreement`, init);
  const created = await send({ method: "PUT", body: "Payment within 30 days." });
  return { send, tag: created.headers.get("etag") };
}

test("a saved document can be read", async (t) => {
  const { send } = await agreement(t);
  assert.equal(await (await send()).text(), "Payment within 30 days.");
});

test("an unchanged document isn't sent again", async (t) => {
  const { send, tag } = await agreement(t);
  assert.equal((await send({ headers: { "if-none-match": tag } })).status, 304);
});

test("a save from an outdated copy is refused", async (t) => {
  const { send, tag } = await agreement(t);
  const save = (body) => send({ method: "PUT", headers: { "if-match": tag }, body });
  assert.equal((await save("Payment within 120 days.")).status, 204);
  assert.equal((await save("Payment on delivery.")).status, 412);
});

test("the end of a document can be fetched", async (t) => {
  const { send } = await agreement(t);
  const response = await send({ headers: { range: "bytes=-8" } });
  assert.equal(response.status, 206);
  assert.equal(await response.text(), "30 days.");
});
