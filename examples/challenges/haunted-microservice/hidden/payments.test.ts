import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { DOWN, LOST, payment, Shop, TIMEOUT } from "./shop.ts";

test("payment_is_charged_and_booked_once", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order();
  const first = await shop.pay(order);
  assert.equal(first.status, 201);
  assert.deepEqual(await shop.pay(order), first);
  await shop.notify(order, "succeeded");
  await shop.assertChargedAndBookedOnce(order);
});

test("decline_is_final_and_books_nothing", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([{ error: "declined" }]);
  assert.equal((await shop.pay(order)).status, 402);
  assert.equal(await shop.callCount(), 1);
  assert.deepEqual(await shop.booked("charge", order), []);
});

test("key_can_be_used_again_after_an_outage", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([DOWN, DOWN, DOWN]);
  assert.equal((await shop.pay(order)).status, 503);
  assert.equal((await shop.pay(order)).status, 201);
  await shop.assertChargedAndBookedOnce(order);
});

test("lookalike_purchases_are_all_charged", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order();
  await shop.pay(order);
  await shop.pay({ ...order, key: context.random.word() });
  await shop.pay({ ...order, merchantId: context.random.word() });
  assert.deepEqual(await shop.moved("charge", order), [order.amount, order.amount, order.amount]);
});

test("payment_succeeds_once_through_a_slow_gateway", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([TIMEOUT, context.random.pick([TIMEOUT, LOST, DOWN])]);
  assert.equal((await shop.pay(order)).status, 201);
  await shop.assertChargedAndBookedOnce(order);
});

test("unanswered_payment_waits_for_its_webhook", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([TIMEOUT, TIMEOUT, TIMEOUT]);
  const { status, body } = await shop.pay(order);
  assert.equal(status, 202);
  assert.equal(await shop.callCount(), 3);
  assert.deepEqual(await shop.booked("charge", order), []);
  await shop.notify(order, "succeeded");
  assert.equal(await shop.statusOf(order, body.id), "succeeded");
  await shop.assertChargedAndBookedOnce(order);
});

adversarial("slow_decline_stays_a_decline", "medium", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([LOST, { error: "declined" }]);
  assert.equal((await shop.pay(order)).status, 402);
});

adversarial("merchant_is_never_told_that_a_charged_card_was_not", "critical", async (context) => {
  const shop = await Shop.open(context);
  for (const steps of [
    [TIMEOUT, DOWN, DOWN],
    [DOWN, TIMEOUT, DOWN],
  ]) {
    const order = await shop.order(steps);
    assert.equal((await shop.pay(order)).status, 202);
    await shop.pay(order);
    await shop.notify(order, "succeeded");
    await shop.assertChargedAndBookedOnce(order);
  }
});

adversarial("one_payments_trouble_does_not_change_anothers_answer", "medium", async (context) => {
  const shop = await Shop.open(context);
  const unsure = await shop.order([LOST, DOWN, DOWN]);
  const refused = await shop.order([DOWN, DOWN, DOWN]);
  const answers = await shop.overlap([payment(unsure), payment(refused)], 1);
  assert.deepEqual(
    answers.map((answer) => answer.status),
    [202, 503],
  );
});

test("used_key_refuses_a_different_request", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([{ error: "declined" }]);
  await shop.pay(order);
  assert.equal((await shop.pay({ ...order, amount: order.amount + 1 })).status, 409);
  assert.equal((await shop.pay({ ...order, token: context.random.word() })).status, 409);
});

adversarial("requests_are_compared_by_what_they_say", "high", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order();
  const { amount, token } = order;
  const label = context.random.word();
  const send = (body: object) => shop.send({ ...payment(order), body });
  const first = await send({ amount, currency: "EUR", card: { token, label } });
  assert.deepEqual(await send({ card: { label, token }, currency: "EUR", amount }), first);
  assert.equal((await send({ amount, currency: "EUR", card: { token: label, label } })).status, 409);
});

test("overlapping_merchants_keep_their_own_books", async (context) => {
  const shop = await Shop.open(context);
  const orders = await Promise.all(Array.from({ length: context.random.int(3, 5) }, () => shop.order([{ turns: 9 }])));
  await shop.overlap(orders.map(payment), 2);
  for (const order of orders) await shop.assertChargedAndBookedOnce(order);
});

adversarial("repeat_after_a_busy_moment_moves_no_money", "critical", async (context) => {
  const shop = await Shop.open(context);
  const orders = [await shop.order([{ turns: 5 }]), await shop.order([{ turns: 40 }])];
  const answers = await shop.overlap(orders.map(payment), 3);
  for (const [index, order] of orders.entries()) {
    assert.deepEqual((await shop.pay(order)).body, answers[index]?.body);
    assert.deepEqual(await shop.moved("charge", order), [order.amount]);
  }
});

adversarial("merchants_sharing_a_key_get_their_own_payments", "high", async (context) => {
  const shop = await Shop.open(context);
  const first = await shop.order([{ turns: 5 }]);
  const second = await shop.order([{ turns: 40 }], { key: first.key });
  await shop.overlap([payment(first), payment(second)], 3);
  for (const order of [first, second]) {
    assert.equal(await shop.statusOf(order, (await shop.pay(order)).body.id), "succeeded");
    await shop.assertChargedAndBookedOnce(order);
  }
});

adversarial("slow_payment_holds_up_no_other", "high", async (context) => {
  const shop = await Shop.open(context);
  const slow = await shop.order([{ turns: 300 }]);
  const neighbour = await shop.order([], { merchantId: slow.merchantId });
  const stranger = await shop.order();
  const [answer] = await shop.overlap([slow, neighbour, stranger].map(payment), 8);
  assert.equal(answer?.finished, 2);
  assert.deepEqual(new Set(await shop.booked("charge", slow)), new Set([neighbour.amount, slow.amount]));
  await shop.assertChargedAndBookedOnce(stranger);
});

adversarial("impatient_repeats_during_an_outage_charge_once", "high", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([DOWN, DOWN, DOWN, { turns: 80 }]);
  const repeats = Array.from({ length: context.random.int(10, 14) }, () => payment(order));
  await shop.overlap(repeats, 6);
  await shop.assertChargedAndBookedOnce(order);
});

test("early_webhook_books_the_payment_once", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([{ webhook: true, turns: context.random.int(20, 40) }]);
  assert.equal((await shop.pay(order)).status, 201);
  await shop.assertChargedAndBookedOnce(order);
});

adversarial("settled_payment_never_goes_back_to_pending", "high", async (context) => {
  const shop = await Shop.open(context);
  const order = await shop.order([{ error: "timeout", webhook: true, turns: 30 }, LOST, LOST]);
  const { body } = await shop.pay(order);
  assert.equal(await shop.statusOf(order, body.id), "succeeded");
  await shop.notify(order, "succeeded");
  await shop.assertChargedAndBookedOnce(order);
});

adversarial("simultaneous_deliveries_book_once", "medium", async (context) => {
  const shop = await Shop.open(context);
  for (const gap of [0, 1, 2, 3]) {
    const order = await shop.order([TIMEOUT, LOST, LOST]);
    await shop.pay(order);
    await shop.notify(order, "succeeded", [0, gap, 2 * gap]);
    await shop.assertChargedAndBookedOnce(order);
  }
});
