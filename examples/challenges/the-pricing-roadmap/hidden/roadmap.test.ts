import { adversarial, test, type Random, type TestBody } from "bouts/test";
import { Books, type Tiers } from "./books.ts";

const MONTH_END = { month: 0, day: 31 };

function story(tell: (books: Books, random: Random) => void, start?: { month: number; day: number }): TestBody {
  return async ({ submission, random }) => {
    const books = new Books(random, start);
    tell(books, random);
    await books.reconcile(submission);
  };
}

function someTiers(random: Random): Tiers {
  return [[5, random.int(5000, 6000)], [12, random.int(2000, 2400)], [null, random.int(300, 800)]];
}

test("each_period_is_billed_once_in_advance", story((books, random) => {
  for (const day of [books.day(0, -1), books.day(0), books.day(1, -1), books.day(random.int(2, 5))]) books.invoice(day);
}));

test("periods_return_to_their_day_after_a_short_month", story((books, random) => {
  for (const day of [books.day(2, -1), books.day(2), books.day(random.int(13, 15))]) books.invoice(day);
}, MONTH_END));

test("a_seat_change_is_prorated_by_the_day", story((books, random) => {
  for (let period = 0; period < 4; period++) {
    books.invoice(books.day(period));
    books.changeSeats(books.day(period, random.int(1, 27)), 10 * (period + 1) + random.int(0, 9));
  }
  books.invoice(books.day(4));
}));

test("plan_and_seat_changes_make_one_line_a_period", story((books, random) => {
  books.invoice(books.day(0));
  books.changePlan(books.day(0, random.int(1, 9)), "pro");
  books.changeSeats(books.day(0, random.int(10, 27)), random.int(10, 30));
  books.invoice(books.day(1));
}));

test("a_scheduled_change_counts_in_its_own_period", story((books, random) => {
  books.changeSeats(books.day(1, random.int(1, 27)), random.int(10, 30));
  for (const period of [0, 1, 2]) books.invoice(books.day(period));
}));

test("tiers_are_graduated", story((books, random) => {
  books.setPrice("team", books.day(0, -random.int(0, 40)), someTiers(random));
  [1, 5, 6, 12, 13, random.int(14, 90)].forEach((seats, period) => books.changeSeats(books.day(period), seats));
  books.invoice(books.day(5));
}));

test("paused_days_cost_nothing", story((books, random) => {
  books.pause(books.day(0, random.int(1, 27)));
  books.changeSeats(books.day(1, 4), random.int(10, 30));
  books.resume(books.day(2, random.int(1, 27)));
  books.invoice(books.day(3));
}));

test("a_coupon_covers_its_periods", story((books, random) => {
  books.addCoupon(books.day(0, 1), random.int(5, 60), 2);
  books.addCoupon(books.day(4), 100, 1);
  for (const period of [0, 1, 1, 5]) books.invoice(books.day(period));
}));

test("tax_follows_the_rate_at_the_start_of_each_period", story((books, random) => {
  books.setTax(books.day(0, random.int(1, 27)), random.int(500, 900));
  books.setTax(books.day(2), random.int(1500, 2500));
  books.invoice(books.day(2));
}));

test("a_downgrade_becomes_credit_for_later_invoices", story((books, random) => {
  books.changeSeats(books.day(0), random.int(8, 12));
  books.invoice(books.day(0));
  books.changeSeats(books.day(0, random.int(3, 12)), 2);
  for (const day of [books.day(0, 20), books.day(0, 21), books.day(1), books.day(7)]) books.invoice(day);
}));

test("refused_calls_have_no_effect", story((books, random) => {
  const [sub, day, unknown] = [books.sub, books.date(0, 5), random.word(9)];
  books.refuse("add_plan", "team", 1);
  books.refuse("subscribe", sub, "pro", 1, day);
  books.refuse("change_seats", sub, day, 0);
  books.refuse("change_seats", sub, books.date(0, -1), 20);
  books.refuse("change_plan", sub, day, unknown);
  books.refuse("pause", unknown, day);
  books.refuse("add_coupon", sub, books.date(0, -1), 50, 3);
  books.refuse("set_price", unknown, day, someTiers(random));
  books.invoice(books.day(1));
}));

adversarial("many_small_changes_do_not_drift", "high", story((books, random) => {
  books.addCoupon(books.day(0), random.int(11, 39), 2);
  books.setTax(books.day(0), random.int(701, 999));
  for (let offset = 1; offset < 50; offset += 3) {
    books.changeSeats(books.day(0, offset), random.int(1, 40));
    books.invoice(books.day(0, offset));
  }
}));

adversarial("half_cents_round_up", "medium", story((books, random) => {
  books.changeSeats(books.day(0), 1);
  books.addCoupon(books.day(0), 50, 6);
  books.setTax(books.day(0), 5000);
  for (let period = 0; period < 6; period++) {
    books.setPrice("team", books.day(period), [[null, 8 * random.int(50, 900) + 1]]);
  }
  books.invoice(books.day(5));
}));

adversarial("a_price_rise_waits_for_the_next_period", "high", story((books, random) => {
  books.setPrice("team", books.day(0, random.int(1, 5)), someTiers(random));
  books.changeSeats(books.day(0, 8), random.int(10, 30));
  books.pause(books.day(0, 10));
  books.resume(books.day(0, 14));
  books.changePlan(books.day(0, 18), "team");
  books.invoice(books.day(1));
}));

adversarial("joining_a_plan_takes_that_days_price", "high", story((books, random) => {
  for (const plan of ["team", "pro"]) books.setPrice(plan, books.day(0, 3), someTiers(random));
  books.setPrice("pro", books.day(0, 12), someTiers(random));
  books.changePlan(books.day(0, random.int(3, 9)), "pro");
  books.changePlan(books.day(0, random.int(18, 25)), "team");
  books.invoice(books.day(1));
}));

adversarial("a_plan_change_during_a_pause_is_priced_from_its_own_day", "medium", story((books, random) => {
  books.pause(books.day(0, 2));
  books.changePlan(books.day(0, random.int(5, 9)), "pro");
  for (const offset of [4, 12]) books.setPrice("pro", books.day(0, offset), someTiers(random));
  books.resume(books.day(0, random.int(14, 20)));
  books.invoice(books.day(1));
}));

adversarial("the_last_change_of_a_day_is_the_only_one", "high", story((books, random) => {
  const day = books.day(0, random.int(5, 20));
  books.setPrice("team", books.day(0, 2), someTiers(random));
  books.changePlan(day, "pro");
  const back = books.changePlan(day, "team");
  for (const seats of [30, 12]) books.changeSeats(day, seats);
  for (const rate of [2000, 700]) books.setTax(books.day(0), rate);
  books.invoice(books.day(1));
  books.void(back);
  books.invoice(books.day(1));
}));

adversarial("overlapping_coupons_run_together_without_stacking", "medium", story((books, random) => {
  books.addCoupon(books.day(0), random.int(40, 60), 2);
  books.addCoupon(books.day(0), random.int(5, 15), 4);
  books.addCoupon(books.day(1), random.int(20, 30), 2);
  books.invoice(books.day(5));
}));

adversarial("a_late_entry_keeps_the_changes_after_it", "critical", story((books, random) => {
  books.changeSeats(books.day(2, random.int(1, 27)), random.int(20, 30));
  books.invoice(books.day(3));
  books.changePlan(books.day(1, random.int(1, 27)), "pro");
  books.changeSeats(books.day(0, random.int(1, 27)), random.int(10, 19));
  books.invoice(books.day(3, 5));
}));

adversarial("a_late_pause_moves_the_coupon_to_later_periods", "critical", story((books, random) => {
  books.addCoupon(books.day(0), random.int(10, 60), 3);
  books.invoice(books.day(4));
  const pause = books.pause(books.day(1));
  books.resume(books.day(3, -1));
  books.invoice(books.day(4));
  books.void(pause);
  books.invoice(books.day(5));
}));

adversarial("a_free_period_still_uses_up_a_coupon", "medium", story((books, random) => {
  books.setPrice("team", books.day(1), someTiers(random));
  books.setPrice("team", books.day(0), [[null, 0]]);
  books.addCoupon(books.day(0), random.int(10, 60), 2);
  books.invoice(books.day(3));
}));

adversarial("corrections_are_taxed_as_their_own_period", "high", story((books, random) => {
  books.setTax(books.day(2), random.int(1500, 2500));
  books.invoice(books.day(2));
  books.setTax(books.day(0), random.int(500, 900));
  books.invoice(books.day(2));
  books.changeSeats(books.day(0, random.int(1, 27)), 1);
  books.setPrice("team", books.day(1), someTiers(random));
  books.invoice(books.day(3));
}));

adversarial("voiding_a_pause_uncovers_the_one_behind_it", "high", story((books, random) => {
  const first = books.pause(books.day(0, random.int(1, 27)));
  const second = books.pause(books.day(1, random.int(1, 27)));
  books.invoice(books.day(2));
  books.void(first);
  books.refuse("void", books.sub, first);
  books.aside("subscribe", "other", "pro", 2, books.date(0));
  books.aside("change_seats", "other", books.date(0), 50);
  books.refuse("void", "other", second);
  books.invoice(books.day(2));
}));

adversarial("a_restart_keeps_history_credit_and_change_ids", "high", story((books, random) => {
  books.invoice(books.day(1));
  const downgrade = books.changeSeats(books.day(0, random.int(1, 27)), 1);
  books.void(books.pause(books.day(1)));
  books.invoice(books.day(1));
  books.aside("restart");
  books.addCoupon(books.day(1), random.int(10, 60), 1);
  books.void(downgrade);
  books.invoice(books.day(2), { tryOnACopy: true });
}));

adversarial("an_old_dump_is_not_billed_again", "critical", story((books, random) => {
  books.loadOldDump(random.int(3, 5));
  books.invoice(books.day(5));
  books.changeSeats(books.day(2, random.int(1, 27)), random.int(10, 30));
  books.aside("restart");
  books.invoice(books.day(6));
}, MONTH_END));

adversarial("an_old_dump_billed_ahead_of_its_period_can_be_corrected", "medium", story((books, random) => {
  books.loadOldDump(3);
  books.changeSeats(books.day(1, random.int(1, 20)), random.int(10, 30));
  books.invoice(books.day(2, -1));
  books.invoice(books.day(2));
}, MONTH_END));

adversarial("half_a_year_of_everything_reconciles", "critical", story((books, random) => {
  const anyDay = (): number => books.day(random.int(0, 5), random.pick([0, 0, 6, 13, 27]));
  const changes = [books.changeSeats(anyDay(), 15)];
  const moves = [
    () => changes.push(books.changeSeats(anyDay(), random.int(1, 30))),
    () => changes.push(books.changePlan(anyDay(), random.pick(["team", "pro"]))),
    () => changes.push(books.pause(anyDay()), books.resume(anyDay())),
    () => changes.push(books.addCoupon(anyDay(), random.int(5, 70), random.int(1, 2))),
    () => books.setPrice(random.pick(["team", "pro"]), anyDay(), someTiers(random)),
    () => books.setTax(anyDay(), random.int(0, 2500)),
    () => changes.splice(random.int(0, changes.length - 1), 1).forEach((step) => books.void(step)),
    () => books.aside("restart"),
  ];
  for (let period = 0; period < 6; period++) {
    for (const move of random.shuffle(moves)) move();
    books.invoice(books.day(period, random.int(0, 27)));
  }
}, MONTH_END));
