import assert from "node:assert/strict";
import { test } from "node:test";
import { packBatches } from "../src/pack.js";

const limits = { maxMessages: 2, maxBytes: 300, maxRecipients: 5 };
const message = (id, fields) => ({ id, sender: "shop", to: ["inbox@example.com"], text: "Hello", ...fields });
const sizes = (messages) => packBatches(messages, limits).batches.map((batch) => batch.messages.length);

test("a full batch is followed by another", () => {
  assert.deepEqual(sizes([message("m1"), message("m2"), message("m3")]).sort(), [1, 2]);
});

test("an oversized message is rejected", () => {
  const { rejected } = packBatches([message("m1", { text: "x".repeat(400) })], limits);
  assert.deepEqual(rejected, [{ id: "m1", reason: "too_large" }]);
});

test("two long receipts don't bounce", () => {
  const text = "x".repeat(140);
  assert.deepEqual(sizes([message("receipt-1", { text }), message("receipt-2", { text })]), [1, 1]);
});

test("an order's updates arrive in order", () => {
  const outbox = [message("received", { thread: "order-7" }), message("shipped", { thread: "order-7" })];
  assert.deepEqual(packBatches(outbox, limits).batches.map((batch) => batch.messages), [[outbox[0]], [outbox[1]]]);
});
