import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { byKey, KEYS, liveTraffic, rehearse, type Stage } from "./rollout.ts";
import { aRow, aShipTo, ERASED } from "./rows.ts";

const FORWARD: Stage = { goal: "new" };
const BACK: Stage = { goal: "old" };

test("a_calm_rollout_finishes_and_then_stays_still", async (context) => {
  const [, again] = await rehearse(context, { stages: [FORWARD, FORWARD] });
  assert.deepEqual(again?.log.map(({ type }) => type), ["tick", "done"]);
});

test("a_finished_rollout_can_be_rolled_back", async (context) => {
  const [, , again] = await rehearse(context, { stages: [FORWARD, BACK, BACK] });
  assert.deepEqual(again?.log.map(({ type }) => type), ["tick", "done"]);
});

test("a_rollout_can_be_called_off_during_the_deploy", async (context) => {
  const stages = [{ ...FORWARD, until: context.random.int(1, 3) }, BACK];
  await rehearse(context, { stages, drainLag: 8, traffic: liveTraffic(context.random) });
});

test("uneven_pages_leave_no_row_behind", async (context) => {
  await rehearse(context, { pageSizes: [0, context.random.int(2, 6), 0, 10] });
});

adversarial("rows_edited_or_erased_by_the_old_build_migrate_correctly", "high", async (context) => {
  const { random } = context;
  const edits = [{}, ERASED, { ship_to: null }, { ship_to: aShipTo(random) }];
  await rehearse(context, { docs: byKey((_, index) => ({ ...aRow(random, "dual"), ...edits[index % 4] })) });
});

adversarial("the_rollout_is_safe_while_instances_drain", "critical", async (context) => {
  await rehearse(context, { drainLag: context.random.int(10, 14), traffic: liveTraffic(context.random) });
});

adversarial("the_rollout_is_safe_for_services_of_other_teams", "high", async (context) => {
  const { random } = context;
  for (const idle of [false, true]) {
    await rehearse(context, { outsider: { name: random.word(9), idle, upgradesAt: random.int(15, 20) } });
  }
});

adversarial("a_lagging_replica_leaves_no_row_behind", "high", async (context) => {
  const replica = byKey(() => aRow(context.random, "dual"));
  const docs = byKey((key) => ({ name: key, ...replica[key], ship_to: aShipTo(context.random) }));
  await rehearse(context, { docs, replica });
});

adversarial("busy_rows_are_migrated_within_the_call_budget", "high", async (context) => {
  const [busiest = "", ...busy] = context.random.shuffle(KEYS).slice(0, 6);
  await rehearse(context, { signIns: { ...byKey(() => 1, busy), [busiest]: 16 } });
});

adversarial("the_rollout_is_safe_while_the_flag_spreads", "high", async (context) => {
  await rehearse(context, { flagLag: context.random.int(8, 12), traffic: liveTraffic(context.random) });
});

adversarial("a_rollback_by_hand_between_ticks_is_survived", "critical", async (context) => {
  const editsByHand = byKey(() => ({ ship_to: aShipTo(context.random) }));
  await rehearse(context, { stages: [{ ...FORWARD, until: "mid-pass" }, { ...FORWARD, editsByHand }] });
});

adversarial("the_rollback_is_safe_while_the_flag_spreads", "critical", async (context) => {
  const { random } = context;
  await rehearse(context, { stages: [FORWARD, BACK], flagLag: random.int(8, 12), traffic: liveTraffic(random) });
});

adversarial("a_rollback_right_after_the_switch_is_safe", "critical", async (context) => {
  const stages: Stage[] = [{ ...FORWARD, until: "flag" }, BACK];
  await rehearse(context, { stages, flagLag: context.random.int(12, 16), traffic: liveTraffic(context.random) });
});

adversarial("the_rollback_is_safe_and_finishes_with_a_busy_queue", "critical", async (context) => {
  const { random } = context;
  const lags = { queueLag: random.int(14, 18), flagLag: 6 };
  await rehearse(context, { stages: [FORWARD, BACK], ...lags, traffic: liveTraffic(random) });
});

adversarial("a_second_attempt_is_as_safe_as_the_first", "critical", async (context) => {
  const stages = [FORWARD, BACK, FORWARD, BACK];
  await rehearse(context, { stages, queueLag: 12, drainLag: 2, traffic: liveTraffic(context.random) });
});

adversarial("the_goal_can_change_part_way_through_the_table", "high", async (context) => {
  const turns: Stage[] = [{ ...FORWARD, until: "flag" }, { ...FORWARD, until: "mid-pass" }];
  await rehearse(context, { stages: [...turns, { ...BACK, until: "mid-pass" }, FORWARD, BACK] });
});

adversarial("a_killed_controller_picks_up_safely", "high", async (context) => {
  const { random } = context;
  const kills = Array.from({ length: 60 }, (_, index) => (index % 3 === 2 ? 500 : random.int(0, 24)));
  const stages = [FORWARD, BACK, FORWARD];
  await rehearse(context, { stages, kills, killAfterChanges: true, traffic: liveTraffic(random) });
});
