import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { assertRefused, withShop } from "./shop.ts";

test(
  "a_hold_expires_on_the_second",
  withShop(async (shop, random) => {
    const ttl = random.int(5, 5000);
    await shop.stock({ main: 20 });
    const id = await shop.hold(random.int(1, 20), { ttl_seconds: ttl });
    shop.now += ttl - 1;
    assert.equal(await shop.statusOf(id), "held");
    shop.now += 1;
    assertRefused(await shop.act(id, "confirm"), 409, "wrong_status");
    assert.equal(await shop.statusOf(id), "expired");
  }),
);

adversarial(
  "expired_stock_can_be_reserved_again",
  "high",
  withShop(async (shop, random) => {
    const [east, west] = [random.int(1, 9), random.int(1, 9)];
    await shop.stock({ east, west });
    await shop.hold(east + west);
    shop.now += random.int(900, 5000);
    await shop.hold(east + west);
    await shop.expectLevels({ east: [east, east], west: [west, west] });
  }),
);

adversarial(
  "stock_requests_see_holds_expire",
  "high",
  withShop(async (shop, random) => {
    const long = random.int(1, 9);
    await shop.stock({ main: 20 });
    await shop.hold(random.int(1, 9), { ttl_seconds: 10 });
    await shop.hold(long, { ttl_seconds: 100 });
    shop.now += 10;
    await shop.expectLevels({ main: [20, long] });
    shop.now += 90;
    await shop.stock({ main: 0 });
  }),
);

for (const [action, status] of [
  ["confirm", "confirmed"],
  ["cancel", "cancelled"],
] as const) {
  adversarial(
    `a_${status}_reservation_is_final`,
    "high",
    withShop(async (shop, random) => {
      const [closed, other] = [random.int(1, 9), random.int(10, 20)];
      await shop.stock({ main: 50 });
      const id = await shop.hold(closed);
      const abandoned = await shop.hold(1);
      await shop.hold(other, { ttl_seconds: 9000 });
      await shop.act(id, action);
      shop.now += random.int(900, 5000);
      assert.deepEqual([await shop.statusOf(id), await shop.statusOf(abandoned)], [status, "expired"]);
      await shop.expectLevels({ main: [action === "confirm" ? 50 - closed : 50, other] });
    }),
  );
}

adversarial(
  "an_extended_hold_lasts_until_its_new_time",
  "critical",
  withShop(async (shop, random) => {
    const ttl = random.int(200, 900);
    await shop.stock({ main: 20 });
    const id = await shop.hold(random.int(1, 9), { ttl_seconds: 100 });
    shop.now += 50;
    assert.equal((await shop.act(id, "extend", { ttl_seconds: ttl })).body.expires_at, shop.now + ttl);
    shop.now += ttl - 1;
    assert.equal(await shop.statusOf(id), "held");
    shop.now += 1;
    assert.equal(await shop.statusOf(id), "expired");
  }),
);

adversarial(
  "a_shortened_hold_frees_its_stock_once",
  "high",
  withShop(async (shop, random) => {
    const other = random.int(10, 20);
    await shop.stock({ main: 50 });
    await shop.hold(other, { ttl_seconds: 9000 });
    const id = await shop.hold(random.int(1, 9));
    await shop.act(id, "extend", { ttl_seconds: 10 });
    for (const seconds of [10, 1000]) {
      shop.now += seconds;
      assert.equal(await shop.statusOf(id), "expired");
      await shop.expectLevels({ main: [50, other] });
    }
  }),
);

test(
  "a_repeated_request_shows_that_its_hold_has_expired",
  withShop(async (shop, random) => {
    const [quantity, key] = [random.int(1, 9), random.word()];
    await shop.stock({ main: 20 });
    const id = await shop.hold(quantity, {}, key);
    shop.now += random.int(900, 5000);
    const { status, body } = await shop.reserve(quantity, {}, key);
    assert.deepEqual([status, body.id, body.status], [200, id, "expired"]);
  }),
);
