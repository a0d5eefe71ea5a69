import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { DOWN, LOST, Shop, TIMEOUT } from "./shop.ts";

test("equal_part_refunds_add_up_to_the_payment", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([DOWN, DOWN, DOWN, { error: "declined" }]);
  const half = order.amount / 2;
  for (const expected of [503, 402, 201, 201, 422]) assert.equal((await shop.refund(order, half)).status, expected);
  assert.deepEqual(await shop.moved("refund", order), [half, half]);
  assert.equal((await shop.refund({ ...order, merchantId: context.random.word() }, 1)).status, 404);
});

adversarial("refund_is_paid_once_through_a_slow_gateway", "high", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([TIMEOUT]);
  const amount = context.random.int(1, order.amount);
  assert.equal((await shop.refund(order, amount)).status, 201);
  assert.deepEqual(await shop.moved("refund", order), [amount]);
  assert.deepEqual(await shop.booked("refund", order), [-amount]);
});

adversarial("merchant_is_never_told_that_a_paid_refund_was_not", "high", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([TIMEOUT, DOWN, DOWN]);
  assert.equal((await shop.refund(order, order.amount)).status, 202);
  await shop.notify(order, "succeeded");
  assert.deepEqual(await shop.booked("refund", order), [-order.amount]);
});

test("refund_limit_holds_until_the_outcome_is_known", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([LOST, LOST, LOST]);
  const amount = context.random.int(1, order.amount);
  assert.equal((await shop.refund(order, amount)).status, 202);
  assert.equal((await shop.refund(order, order.amount - amount + 1)).status, 422);
  await shop.notify(order, "failed");
  assert.equal((await shop.refund(order, order.amount)).status, 201);
});

adversarial("simultaneous_refunds_stay_within_the_payment", "medium", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([{ turns: 30 }]);
  await shop.overlap([shop.refundRequest(order, order.amount), shop.refundRequest(order, order.amount)], 0);
  assert.deepEqual(await shop.moved("refund", order), [order.amount]);
});

adversarial("stream_of_refunds_stays_within_the_payment", "critical", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder();
  const quarter = order.amount / 4;
  const requests = Array.from({ length: context.random.int(14, 18) }, () => shop.refundRequest(order, quarter));
  await shop.overlap(requests, 1);
  assert.deepEqual(await shop.moved("refund", order), [quarter, quarter, quarter, quarter]);
});

test("early_webhook_books_the_refund_once", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.paidOrder([{ webhook: true, turns: context.random.int(20, 40) }]);
  await shop.refund(order, order.amount);
  assert.deepEqual(await shop.booked("refund", order), [-order.amount]);
});
