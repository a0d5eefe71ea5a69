import { adversarial, test } from "bouts/test";
import { run } from "./run.ts";
import { Traffic } from "./traffic.ts";

test("a_lone_tenant_gets_the_whole_limit", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 3, 4], 130).dump(0, 16);
  (await run(submission, traffic)).wastesNothing();
});

test("every_request_is_sent_in_the_end", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 2, 4], 200);
  for (const tenant of [0, 1, 2]) traffic.dump(tenant, 2, { from: random.int(0, 30), interactive: random.bool() });
  (await run(submission, traffic)).losesNothing();
});

test("equal_plans_get_equal_shares", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 2]).dump(0, 30, { costs: [8, 8] }).flood(1, 1.1, { costs: [8, 8] });
  (await run(submission, traffic.dump(1, 2, { costs: [8, 8] }))).sharesFairly([0, 1]).wastesNothing();
});

test("shares_follow_the_weights", async ({ submission, random }) => {
  const traffic = new Traffic(random, random.shuffle([1, 2, 4]));
  for (const tenant of [0, 1, 2]) traffic.dump(tenant, 20);
  (await run(submission, traffic)).sharesFairly([0, 1, 2]).wastesNothing();
});

test("a_quiet_tenant_does_not_wait_for_an_import", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 2, 2]).dump(0, 30).trickle(1).trickle(2, { interactive: true });
  (await run(submission, traffic)).servesPromptly(1).servesPromptly(2).wastesNothing();
});

test("interactive_requests_pass_their_own_tenants_import", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 3]).dump(0, 20).dump(1, 20).trickle(0, { interactive: true });
  (await run(submission, traffic)).servesPromptly(0, true);
});

test("nothing_is_sent_past_its_deadline", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1], 130)
    .dump(0, 3, { patience: 10 })
    .flood(0, 2, { patience: random.int(12, 30) });
  (await run(submission, traffic)).wastesNothing();
});

test("an_outage_is_waited_out_and_nothing_is_lost", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 2]).dump(0, 4).dump(1, 4, { interactive: true });
  traffic.outage = [random.int(5, 25), random.int(60, 90)];
  (await run(submission, traffic)).losesNothing();
});

adversarial("costly_requests_buy_no_extra_share", "critical", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 2]).dump(0, 17, { costs: [9, 10] }).dump(1, 17, { costs: [1, 3] });
  (await run(submission, traffic)).sharesFairly([0, 1]);
});

adversarial("cheap_requests_do_not_crowd_out_costly_ones", "high", async ({ submission, random }) => {
  const traffic = new Traffic(random, [3, 1, 4]).dump(0, 25, { costs: [1, 3] }).dump(1, 12, { costs: [10, 10] });
  (await run(submission, traffic)).sharesFairly([0, 1]).wastesNothing();
});

adversarial("a_quiet_tenant_with_costly_requests_is_prompt", "medium", async ({ submission, random }) => {
  const traffic = new Traffic(random, [4, 2, 2], 160).dump(0, 13, { costs: [1, 3] }).dump(1, 8, { costs: [1, 3] });
  (await run(submission, traffic.trickle(2, { costs: [10, 10] }))).servesPromptly(2);
});

adversarial("the_smallest_plan_is_prompt_in_a_crowd", "medium", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 4, 4, 3, 2, 2], 160).trickle(0);
  for (const tenant of [1, 2, 3, 4, 5]) traffic.dump(tenant, 6, { interactive: true, costs: [7, 10] });
  (await run(submission, traffic)).servesPromptly(0);
});

adversarial("spare_capacity_is_shared_by_weight", "high", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 3, 4, 2]).dump(0, 12).dump(1, 25).trickle(3);
  (await run(submission, traffic)).sharesFairly([0, 1]).servesPromptly(3).wastesNothing();
});

adversarial("the_past_earns_no_credit_and_no_debt", "critical", async ({ submission, random }) => {
  const from = random.int(140, 170);
  const traffic = new Traffic(random, [1, 2], from + 220).dump(0, 40).dump(1, 0.1).dump(1, 22, { from });
  (await run(submission, traffic)).sharesFairly([0, 1], from);
});

adversarial("a_lull_earns_no_credit_and_no_debt", "high", async ({ submission, random }) => {
  const from = random.int(170, 190);
  const traffic = new Traffic(random, [2, 1], from + 220).dump(0, 13).dump(0, 22, { from }).dump(1, 22, { from });
  (await run(submission, traffic)).sharesFairly([0, 1], from);
});

adversarial("calling_everything_interactive_buys_no_extra_share", "critical", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1, 2, 1]).dump(0, 12, { interactive: true }).dump(1, 18);
  traffic.dump(2, 9).dump(2, 9, { interactive: true });
  (await run(submission, traffic)).sharesFairly([0, 1, 2]);
});

adversarial("bulk_moves_under_a_flood_of_interactive_requests", "high", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 2]).dump(0, 18, { interactive: true, costs: [8, 10] }).dump(1, 18);
  (await run(submission, traffic.dump(0, 14, { costs: [1, 3] }))).keepsBulkMoving(0).sharesFairly([0, 1]);
});

adversarial("a_long_import_does_not_pay_for_itself_later", "medium", async ({ submission, random }) => {
  const from = random.int(140, 170);
  const traffic = new Traffic(random, [1], from + 220).dump(0, 42).dump(0, 26, { from, interactive: true });
  (await run(submission, traffic)).keepsBulkMoving(0, from).wastesNothing();
});

adversarial("a_costly_request_is_not_passed_over", "medium", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1], 200).flood(0, 1.2, { costs: [1, 2] }).flood(0, 0.3, { costs: [10, 10] });
  (await run(submission, traffic)).passesNobodyOver(0);
});

adversarial("deadlines_neither_buy_nor_cost_share", "high", async ({ submission, random }) => {
  const traffic = new Traffic(random, [2, 2]).dump(1, 18).flood(0, 1.5, { patience: random.int(15, 25) });
  (await run(submission, traffic.dump(0, 1, { patience: 15 }))).sharesFairly([0, 1]).wastesNothing();
});

adversarial("a_changing_limit_is_followed_both_ways", "high", async ({ submission, random }) => {
  const [rise, fall] = [random.int(20, 40), random.int(150, 160)];
  const traffic = new Traffic(random, [1, 2], fall + 110).dump(0, 20).dump(1, 36);
  traffic.limits.fill(random.int(150, 170), rise, fall);
  (await run(submission, traffic)).wastesNothing(rise, fall).wastesNothing(fall).sharesFairly([0, 1]);
});

adversarial("service_is_full_and_fair_after_an_outage", "high", async ({ submission, random }) => {
  const retryAt = random.int(50, 70);
  const traffic = new Traffic(random, [1, 3], retryAt + 210).dump(0, 12).flood(1, 1.5).dump(1, 2);
  traffic.outage = [random.int(5, 25), retryAt];
  (await run(submission, traffic)).wastesNothing(retryAt).sharesFairly([0, 1], retryAt);
});

adversarial("refused_requests_keep_their_place", "medium", async ({ submission, random }) => {
  const traffic = new Traffic(random, [1], 200).flood(0, 4, { to: 40 });
  traffic.outage = [random.int(12, 25), random.int(45, 60)];
  (await run(submission, traffic)).passesNobodyOver(0).wastesNothing(traffic.outage[1], 165);
});
