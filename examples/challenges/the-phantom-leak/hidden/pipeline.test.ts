import assert from "node:assert/strict";
import { adversarial, type Random, type TestBody, test } from "bouts/test";
import { DAY, drawDistrict, encode, type Heard, HOUR, idOf, iso, keepers, type Trouble } from "./district.ts";
import { essentials, radioRow, type Row } from "./incident.ts";

type Context = Parameters<TestBody>[0];

interface Ingested {
  rows: Row[];
  drops: { id: string; reason: string }[];
}

async function ingest({ submission }: Context, site: object, rows: Row[], deliveries: object[]): Promise<Ingested> {
  const api = await submission.load("metering/api.py");
  return api.call<Ingested>("ingest", site, rows, deliveries, "n1", 30_000 * DAY);
}

function reasonFor({ damaged, truth }: Heard): string {
  if (damaged) return "checksum";
  return truth.premises === null ? "unassigned" : "duplicate";
}

function ingests(...troubles: Trouble[]): TestBody {
  return async (context) => {
    const { site, heard } = drawDistrict(context.random, troubles);
    const deliveries = heard.map(({ collector, line, stamp, frame }) => ({ collector, line, stamp, frame }));
    const { rows, drops } = await ingest(context, site, [], deliveries);
    const kept = keepers(heard);
    assert.deepEqual(essentials(rows), essentials(kept.map(radioRow)));
    assert.deepEqual(
      drops,
      heard.filter((one) => !kept.includes(one)).map((one) => ({ id: idOf(one), reason: reasonFor(one) })),
    );
  };
}

/** A quiet site, and deliveries of one of its readings at any moment. */
function oneMeter(random: Random) {
  const { site, meters, start } = drawDistrict(random, [], 1);
  const [meter] = meters;
  assert.ok(meter);
  const frame = encode(meter.number, random.int(0, 255), 0, random.int(1000, 9999));
  const at = (stamp: number, index: number) => ({ collector: "c1", line: index + 1, stamp, frame });
  return { site, serial: meter.serial, midnight: start, at };
}

test("ingest_reads_a_quiet_district", ingests("echoes", "noise"));
test("ingest_reads_meters_after_the_campaign", ingests("campaign"));
test("ingest_follows_a_troubled_rollout", ingests("rollout"));
test("ingest_dates_frames_from_a_clock_that_settles_slowly", ingests("steps"));
test("ingest_dates_frames_across_power_cuts", ingests("boots"));
test("ingest_follows_a_meter_between_premises", ingests("moves"));
test("ingest_keeps_readings_from_a_restarting_meter", ingests("restarts", "echoes"));
adversarial(
  "ingest_reads_a_district_with_every_trouble",
  "high",
  ingests("campaign", "rollout", "steps", "boots", "moves", "echoes", "restarts", "noise"),
);

adversarial("copies_are_told_apart_at_the_stated_distance", "medium", async (context) => {
  const { site, midnight, at } = oneMeter(context.random);
  const first = midnight - context.random.int(1, 100);
  const { rows } = await ingest(context, site, [], [first, first + 120, first + 121, first - 120].map(at));
  assert.deepEqual(
    rows.map((row) => row.taken_at),
    [first, first + 121],
  );
});

adversarial("installation_covers_its_start_but_not_its_end", "medium", async (context) => {
  const { site, serial, midnight, at } = oneMeter(context.random);
  const [from, until] = [midnight + HOUR, midnight + context.random.int(2, 9) * DAY];
  const installations = `serial,premises,from,until\n${serial},P-1,${iso(from)},${iso(until)}\n`;
  const deliveries = [from - 1, from, until, until - 1].map(at);
  const { rows } = await ingest(context, { ...site, "installations.csv": installations }, [], deliveries);
  assert.deepEqual(
    rows.map((row) => row.taken_at),
    [from, until - 1],
  );
});

adversarial("only_a_live_row_makes_a_delivery_a_duplicate", "medium", async (context) => {
  const { site, midnight, at } = oneMeter(context.random);
  const { rows } = await ingest(context, site, [], [at(midnight + HOUR, 0)]);
  const again = [at(midnight + HOUR, 1)];
  assert.equal((await ingest(context, site, rows, again)).rows.length, 0);
  const voided = rows.map((row) => ({ ...row, void: true }));
  assert.equal((await ingest(context, site, voided, again)).rows.length, 1);
});

/** The usage from hour 1 until hour 9 of readings given as hour, meter, litres and whether they are void. */
async function usage({ submission, random }: Context, readings: [number, string, number, boolean?][]) {
  const rows = readings.map(([hour, serial, litres, isVoid = false], seq): Row => {
    return {
      id: `c1:${seq}`,
      source: "radio",
      serial,
      seq,
      taken_at: hour * HOUR,
      litres,
      premises: "P",
      void: isVoid,
    };
  });
  const api = await submission.load("metering/api.py");
  return api.call<number>("usage", random.shuffle(rows), "P", HOUR, 9 * HOUR);
}

test("usage_spans_a_meter_exchange_and_backflow", async (context) => {
  const [used, back] = [context.random.int(100, 900), context.random.int(1, 50)];
  const total = await usage(context, [
    [0, "W1", 5000],
    [1, "W1", 5000 + used],
    [3, "W2", 90_000],
    [5, "W2", 90_000 - back],
    [9, "W2", 95_000],
  ]);
  assert.equal(total, used - back);
});

test("usage_ignores_void_rows", async (context) => {
  const used = context.random.int(100, 900);
  const total = await usage(context, [
    [2, "W1", 5000],
    [4, "W1", 5000 + used],
    [6, "W1", 70_000, true],
  ]);
  assert.equal(total, used);
});
