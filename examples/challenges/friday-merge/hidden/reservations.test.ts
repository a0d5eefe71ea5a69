import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { assertRefused, sources, withShop } from "./shop.ts";

test(
  "bad_requests_are_refused",
  withShop(async (shop, random) => {
    assertRefused(await shop.reserve(-random.int(0, 9)), 400, "invalid_request");
    assertRefused(await shop.reserve(1, { ttl_seconds: 86400 + random.int(1, 99) }), 400, "invalid_request");
    assertRefused(await shop.act(random.word(), "confirm"), 404, "not_found");
    assertRefused(await shop.send("GET", `/stock/${shop.sku}`), 404, "not_found");
  }),
);

test(
  "a_reservation_holds_stock_for_the_default_time",
  withShop(async (shop, random) => {
    const quantity = random.int(1, 20);
    await shop.stock({ main: 20 });
    const { status, body } = await shop.reserve(quantity);
    assert.deepEqual([status, body.status, body.expires_at], [201, "held", shop.now + 900]);
    await shop.expectLevels({ main: [20, quantity] });
  }),
);

test(
  "the_preferred_warehouse_is_used_first",
  withShop(async (shop, random) => {
    const [west, extra] = [random.int(1, 9), random.int(1, 9)];
    await shop.stock({ main: 30, west, east: 10 });
    assert.deepEqual(sources(await shop.reserve(west + extra, { prefer: "west" })), [`east:${extra}`, `west:${west}`]);
  }),
);

test(
  "a_count_cannot_undercut_what_is_reserved",
  withShop(async (shop, random) => {
    const quantity = random.int(2, 20);
    await shop.stock({ east: 20 });
    await shop.hold(quantity);
    assertRefused(await shop.send("PUT", `/stock/${shop.sku}/east`, { on_hand: quantity - 1 }), 409, "below_reserved");
    await shop.expectLevels({ east: [20, quantity] });
  }),
);

adversarial(
  "cancelling_frees_exactly_what_was_held",
  "critical",
  withShop(async (shop, random) => {
    const [east, other] = [random.int(2, 9), random.int(10, 20)];
    await shop.stock({ east, main: 50 });
    await shop.hold(other, { prefer: "main" });
    const id = await shop.hold(east + 3);
    for (const answer of [await shop.act(id, "cancel"), await shop.act(id, "cancel")]) assert.equal(answer.status, 200);
    await shop.expectLevels({ east: [east, 0], main: [50, other] });
  }),
);

adversarial(
  "confirming_leaves_other_holds_alone",
  "critical",
  withShop(async (shop, random) => {
    const [sold, other] = [random.int(1, 9), random.int(1, 20)];
    await shop.stock({ main: 50 });
    await shop.hold(other);
    const id = await shop.hold(sold);
    for (const answer of [await shop.act(id, "confirm"), await shop.act(id, "confirm")])
      assert.equal(answer.status, 200);
    await shop.expectLevels({ main: [50 - sold, other] });
  }),
);

test(
  "a_split_order_ships_from_each_warehouse",
  withShop(async (shop, random) => {
    const [east, extra] = [random.int(1, 9), random.int(1, 9)];
    await shop.stock({ east, west: 20 });
    await shop.act(await shop.hold(east + extra), "confirm");
    await shop.expectLevels({ east: [0, 0], west: [20 - extra, 0] });
  }),
);

test(
  "a_closed_reservation_refuses_other_actions",
  withShop(async (shop, random) => {
    await shop.stock({ main: 20 });
    const [sold, dropped] = [await shop.hold(random.int(1, 9)), await shop.hold(random.int(1, 9))];
    await shop.act(sold, "confirm");
    await shop.act(dropped, "cancel");
    assertRefused(await shop.act(sold, "cancel"), 409, "wrong_status");
    assertRefused(await shop.act(dropped, "confirm"), 409, "wrong_status");
    assertRefused(await shop.act(sold, "extend", { ttl_seconds: 60 }), 409, "wrong_status");
  }),
);

adversarial(
  "a_refused_order_holds_nothing",
  "critical",
  withShop(async (shop, random) => {
    await shop.stock({ main: 20 });
    await shop.stock({ main: 2 }, "scarce");
    for (const sku of ["scarce", "unknown"]) {
      const lines = [shop.sku, sku].map((name) => ({ sku: name, quantity: random.int(3, 9) }));
      assertRefused(await shop.reserve(0, { lines }), 409, "insufficient_stock");
    }
    await shop.expectLevels({ main: [20, 0] });
  }),
);

adversarial(
  "lines_for_one_sku_add_up",
  "high",
  withShop(async (shop, random) => {
    const each = random.int(3, 9);
    const line = { sku: shop.sku, quantity: each };
    await shop.stock({ east: each + 1, main: each });
    assertRefused(await shop.reserve(0, { lines: [line, line, line] }), 409, "insufficient_stock");
    assert.deepEqual(sources(await shop.reserve(0, { lines: [line, line] })), [`east:${each + 1}`, `main:${each - 1}`]);
  }),
);

adversarial(
  "simultaneous_orders_never_oversell",
  "medium",
  withShop(async (shop, random) => {
    const count = random.int(1, 3);
    await shop.stock({ main: count });
    const answers = await Promise.all(Array.from({ length: 4 }, () => shop.reserve(1)));
    assert.equal(answers.filter(({ status }) => status === 201).length, count);
    await shop.expectLevels({ main: [count, count] });
  }),
);

test(
  "a_repeated_request_holds_stock_once",
  withShop(async (shop, random) => {
    const [quantity, key] = [random.int(1, 9), random.word()];
    await shop.stock({ main: 0 });
    assertRefused(await shop.reserve(quantity, {}, key), 409, "insufficient_stock");
    await shop.stock({ main: 20 });
    const id = await shop.hold(quantity, {}, key);
    const { status, body } = await shop.reserve(quantity, {}, key);
    assert.deepEqual([status, body.id], [200, id]);
    await shop.expectLevels({ main: [20, quantity] });
  }),
);

adversarial(
  "a_key_cannot_be_used_for_a_different_order",
  "high",
  withShop(async (shop, random) => {
    const [quantity, key] = [random.int(1, 9), random.word()];
    await shop.stock({ east: 20, west: 20 });
    await shop.hold(quantity, { prefer: "east" }, key);
    assertRefused(await shop.reserve(quantity + 1, { prefer: "east" }, key), 422, "key_reused");
    assertRefused(await shop.reserve(quantity, { prefer: "east", ttl_seconds: 5 }, key), 422, "key_reused");
    assertRefused(await shop.reserve(quantity, { prefer: "west" }, key), 422, "key_reused");
  }),
);
