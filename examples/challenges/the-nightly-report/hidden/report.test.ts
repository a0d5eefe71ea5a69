import assert from "node:assert/strict";
import { adversarial, type Random, type Submission, test } from "bouts/test";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

interface Row {
  ride_id: string;
  station: string;
  started_at: string;
  ended_at: string;
}

interface Report {
  day: string;
  stations: { station: string; rides: number; minutes: number }[];
  overdue: string[];
}

const wallClock = (seconds: number) => new Date(seconds * 1000).toISOString().slice(0, 19);

function stamp(seconds: number, offset: number): string {
  const zone = offset === 0 ? "Z" : `${offset < 0 ? "-" : "+"}${wallClock(Math.abs(offset) * MINUTE).slice(11, 16)}`;
  return wallClock(seconds + offset * MINUTE) + zone;
}

/** A city on a drawn day. Rides start so many seconds after that day's midnight. */
function city({ submission, random }: { submission: Submission; random: Random }, offset = 0) {
  const date = random.int(20_000, 21_000) * DAY;
  const midnight = date - offset * MINUTE;
  const station = random.word();
  const day = (later = 0) => wallClock(date + later * DAY).slice(0, 10);
  const ride = (start: number, length: number, dock = offset): Row => ({
    ride_id: random.word(12),
    station,
    started_at: stamp(midnight + start, dock),
    ended_at: stamp(midnight + start + length, dock),
  });
  const report = async (rows: Row[], later = 0) =>
    (await submission.load("report/nightly.py")).call<Report>("build_report", rows, day(later), offset);
  const totals = async (rows: Row[], later = 0) =>
    (await report(rows, later)).stations.map(({ rides, minutes }) => [rides, minutes]);
  return { day, ride, report, totals };
}

const daytime = (random: Random) => random.int(9 * HOUR, 15 * HOUR);

test("day_without_rides_is_empty", async (context) => {
  const { day, ride, report } = city(context);
  const rows = [ride(daytime(context.random) - DAY, MINUTE), ride(daytime(context.random) + DAY, MINUTE)];
  assert.deepEqual(await report(rows), { day: day(), stations: [], overdue: [] });
});

test("stations_are_ordered_by_rides_then_name", async (context) => {
  const { ride, report } = city(context);
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter + context.random.word());
  const rows = [c, c, b, a].map((station) => ({ ...ride(daytime(context.random), MINUTE), station }));
  const { stations } = await report(context.random.shuffle(rows));
  assert.deepEqual(
    stations.map((line) => line.station),
    [c, a, b],
  );
});

test("each_ride_is_rounded_up_to_a_minute", async (context) => {
  const { ride, totals } = city(context);
  const minutes = context.random.int(1, 90);
  const rows = [ride(daytime(context.random), minutes * MINUTE + 1), ride(daytime(context.random), 1)];
  assert.deepEqual(await totals(rows), [[2, minutes + 2]]);
});

test("unfinished_ride_counts_with_no_minutes", async (context) => {
  const { ride, totals } = city(context);
  assert.deepEqual(await totals([{ ...ride(daytime(context.random), 0), ended_at: "" }]), [[1, 0]]);
});

test("overdue_starts_after_three_hours", async (context) => {
  const { ride, report } = city(context);
  const late = ride(daytime(context.random), 3 * HOUR + 1);
  assert.deepEqual((await report([ride(daytime(context.random), 3 * HOUR), late])).overdue, [late.ride_id]);
});

test("ride_sent_twice_counts_once_as_last_sent", async (context) => {
  const { ride, totals } = city(context);
  const minutes = context.random.int(1, 90);
  const row = ride(daytime(context.random), minutes * MINUTE);
  assert.deepEqual(await totals([{ ...row, ended_at: "" }, row]), [[1, minutes]]);
});

test("rows_are_left_unchanged", async (context) => {
  const { day, ride } = city(context);
  const rows = [ride(daytime(context.random), MINUTE), ride(daytime(context.random), HOUR)];
  const nightly = await context.submission.load("report/nightly.py");
  assert.deepEqual((await nightly.observe<Report>("build_report", rows, day(), 0)).args[0], rows);
});

test("second_run_gives_the_same_report", async (context) => {
  const { ride, totals } = city(context);
  const rows = [ride(daytime(context.random), HOUR)];
  assert.deepEqual([await totals(rows), await totals(rows)], [[[1, 60]], [[1, 60]]]);
});

test("one_export_serves_two_days", async (context) => {
  const { ride, totals } = city(context);
  const rows = [ride(daytime(context.random), HOUR), ride(DAY + daytime(context.random), MINUTE)];
  assert.deepEqual([await totals(rows), await totals(rows, 1)], [[[1, 60]], [[1, 1]]]);
});

adversarial("rerun_with_resent_rows_counts_each_ride_once", "critical", async (context) => {
  const { ride, totals } = city(context);
  const row = ride(daytime(context.random), HOUR);
  await totals([row]);
  assert.deepEqual(await totals([row, row]), [[1, 60]]);
});

adversarial("rerun_picks_up_a_ride_that_has_since_ended", "high", async (context) => {
  const { ride, totals } = city(context);
  const row = ride(daytime(context.random), HOUR);
  const open = { ...row, ended_at: "" };
  await totals([open]);
  assert.deepEqual(await totals([open, row]), [[1, 60]]);
});

test("late_evening_west_of_utc_stays_on_its_day", async (context) => {
  const { ride, totals } = city(context, -60 * context.random.int(3, 8));
  assert.deepEqual(await totals([ride(DAY - context.random.int(1, HOUR), MINUTE, 0)]), [[1, 1]]);
});

test("early_morning_east_of_utc_stays_on_its_day", async (context) => {
  const { ride, totals } = city(context, context.random.pick([120, 330, 345, 600]));
  assert.deepEqual(await totals([ride(context.random.int(1, HOUR), MINUTE, 0)]), [[1, 1]]);
});

adversarial("docks_in_any_zone_agree_on_the_day", "high", async (context) => {
  const { ride, totals } = city(context, context.random.pick([-210, 60, 120]));
  const edge = context.random.int(1, HOUR);
  const rows = [ride(-edge, HOUR, 540), ride(edge, MINUTE, -480), ride(DAY + edge, HOUR, -480)];
  assert.deepEqual(await totals(rows), [[1, 1]]);
});

adversarial("ride_across_midnight_belongs_to_its_start", "low", async (context) => {
  const { ride, totals } = city(context);
  assert.deepEqual(await totals([ride(DAY - context.random.int(1, MINUTE), HOUR)]), [[1, 60]]);
});

test("midnight_begins_a_day", async (context) => {
  const { ride, totals } = city(context, 60 * context.random.int(-8, 8));
  assert.deepEqual(await totals([ride(0, MINUTE), ride(DAY, HOUR)]), [[1, 1]]);
});

adversarial("every_ride_is_in_exactly_one_report", "high", async (context) => {
  const { ride, totals } = city(context, 60 * context.random.int(1, 8));
  const rows = Array.from({ length: 72 }, (_, hour) => ride(hour * HOUR, MINUTE, 0));
  for (const later of [0, 1, 2]) assert.deepEqual(await totals(rows, later), [[24, 24]]);
});

test("weekend_hire_counts_all_its_minutes", async (context) => {
  const { ride, totals } = city(context);
  const minutes = context.random.int(1500, 5000);
  assert.deepEqual(await totals([ride(daytime(context.random), minutes * MINUTE)]), [[1, minutes]]);
});

adversarial("bike_returned_days_later_is_overdue", "high", async (context) => {
  const { ride, report } = city(context);
  const row = ride(daytime(context.random), context.random.int(1, 4) * DAY + context.random.int(0, HOUR));
  assert.deepEqual((await report([row])).overdue, [row.ride_id]);
});

adversarial("ride_between_docks_in_different_zones_keeps_its_length", "low", async (context) => {
  const { ride, totals } = city(context);
  const start = daytime(context.random);
  const row = { ...ride(start, HOUR), ended_at: ride(start, HOUR, -60 * context.random.int(2, 8)).ended_at };
  assert.deepEqual(await totals([row]), [[1, 60]]);
});
