import assert from "node:assert/strict";
import { test } from "node:test";
import { createPaymentService } from "../src/payment-service/index.js";
import { fakeGateway, instantClock, memoryStore } from "./fakes.js";

function setUp(errors) {
  const gateway = fakeGateway(errors);
  const service = createPaymentService({ gateway, store: memoryStore(), clock: instantClock });
  const post = (path, idempotencyKey, body) =>
    service.handle({ method: "POST", path, merchantId: "m_cycles", idempotencyKey, body });
  const pay = (key, token) => post("/payments", key, { amount: 5000, currency: "EUR", card: { token } });
  return { gateway, service, post, pay };
}

test("a payment is charged and booked", async () => {
  const { service, pay } = setUp();
  assert.equal((await pay("order-1", "tok_good")).status, 201);
  const ledger = await service.handle({ method: "GET", path: "/ledger", merchantId: "m_cycles" });
  assert.deepEqual(
    ledger.body.entries.map((entry) => entry.amount),
    [5000, -120],
  );
});

test("a repeated request gets the same answer", async () => {
  const { gateway, pay } = setUp();
  assert.deepEqual(await pay("order-1", "tok_good"), await pay("order-1", "tok_good"));
  assert.equal(gateway.moved().length, 1);
});

test("a payment can be refunded in parts, up to its amount", async () => {
  const { post, pay } = setUp();
  const path = `/payments/${(await pay("order-1", "tok_good")).body.id}/refunds`;
  assert.equal((await post(path, "refund-1", { amount: 3000 })).status, 201);
  assert.equal((await post(path, "refund-2", { amount: 3000 })).status, 422);
});

test("a slow gateway charges the shopper once", async () => {
  const { gateway, pay } = setUp(["timeout"]);
  await pay("order-1", "tok_slow");
  assert.deepEqual(gateway.moved(), [{ kind: "charge", amount: 5000 }]);
});
