import { adversarial, test } from "bouts/test";
import { BEHIND, GIB, idOf, meterOutput, recordLaggingMeter, site, type Recording } from "./site.ts";

const used = (volume: number, gib: number, more: object = {}) => ({ volume, size: `${gib} GiB`, ...more });
const RESET = "ERROR: connection reset by peer\n";

test("usage_is_added_up_by_cost_centre", async (context) => {
  const { first, second, teams, volumes, gib, assertReport } = site(context);
  teams.push({ handle: "sibling", centre: first.centre });
  volumes.push({ number: 3, owner: "@sibling", state: "detached" });
  await assertReport(
    [used(2, 5), used(1, gib), used(3, 1)],
    [
      [first, (gib + 1) * GIB],
      [second, 5 * GIB],
    ],
  );
});

test("a_month_without_usage_is_an_empty_report", async (context) => {
  await site(context).assertReport([], []);
});

test("each_total_is_rounded_once_half_up", async (context) => {
  const { first, volumes, gib, assertReport } = site(context);
  volumes.push({ number: 3, owner: `@${first.handle}` });
  await assertReport([used(1, 2 * (gib % 400) + 0.75), used(3, 0.75)], [[first, (2 * (gib % 400) + 1.5) * GIB]]);
});

test("usage_without_a_cost_centre_is_unassigned", async (context) => {
  const { teams, volumes, gib, assertReport } = site(context);
  teams.push({ handle: "unfunded", centre: "" });
  volumes.push({ number: 3, owner: "-" }, { number: 4, owner: "@gone" }, { number: 5, owner: "@unfunded" });
  const unassigned = { bytes: (gib + 3) * GIB, volumes: [3, 4, 5, 6].map(idOf) };
  await assertReport([used(6, gib), used(5, 1), used(3, 1), used(4, 1)], [], { unassigned });
});

test("every_unit_of_size_is_understood", async (context) => {
  const { first, volumes, gib: count, assertReport } = site(context);
  const units = Object.entries({ B: 1, MB: 1e6, GB: 1e9, MiB: 2 ** 20, GiB: GIB, TiB: 2 ** 40 });
  for (let number = 3; number < 9; number++) volumes.push({ number, owner: `@${first.handle}` });
  const readings = units.map(([unit], at) => ({ volume: at + 3, size: `${count % 100} ${unit}` }));
  readings.push({ volume: 1, size: "1 B" });
  await assertReport(readings, [[first, units.reduce((sum, [, bytes]) => sum + (count % 100) * bytes, 1)]]);
});

test("volumes_beyond_the_first_few_have_owners", async (context) => {
  const { first, pages, gib, assertReport } = site(context);
  pages.push([{ number: 3, owner: `@${first.handle}` }], [{ number: 4, owner: `@${first.handle}` }]);
  await assertReport([used(3, gib), used(4, 1)], [[first, (gib + 1) * GIB]]);
});

adversarial("sizes_are_exact_to_the_byte", "medium", async (context) => {
  const { first, second, gib: count, assertReport } = site(context);
  const readings = [
    { volume: 1, size: "2.01 GB" },
    { volume: 2, size: `1,${String(count).padStart(3, "0")} MiB` },
  ];
  await assertReport(readings, [
    [first, 2_010_000_000],
    [second, (1000 + count) * 2 ** 20],
  ]);
});

adversarial("readings_are_matched_to_the_right_volume", "high", async (context) => {
  const { first, second, volumes, gib, assertReport } = site(context);
  const unlisted = context.random.int(0xa0, 0xff);
  volumes.push({ number: 0xa, owner: `@${first.handle}` }, { number: 0x10, owner: `@${second.handle}` });
  const unassigned = { bytes: GIB, volumes: [idOf(unlisted)] };
  await assertReport([used(10, gib), used(unlisted, 1)], [[first, gib * GIB]], { unassigned });
});

adversarial("a_revised_reading_counts_once", "high", async (context) => {
  const { first, gib, assertReport } = site(context);
  const readings = [used(1, 950, { rev: 2 }), used(1, gib, { rev: 10 }), used(1, gib, { rev: 10 }), used(1, 990)];
  await assertReport(readings, [[first, gib * GIB]]);
});

adversarial("all_of_a_volumes_storage_counts", "high", async (context) => {
  const { first, gib, assertReport } = site(context);
  const readings = [used(1, 9), used(1, 3, { pool: context.random.word() }), used(1, gib, { rev: 2 })];
  await assertReport(readings, [[first, (gib + 3) * GIB]]);
});

adversarial("a_deleted_volume_is_still_charged", "high", async (context) => {
  const { second, pages, gib, assertReport } = site(context);
  pages.push([{ number: 3, owner: `@${second.handle}`, state: "deleted" }]);
  await assertReport([used(3, gib)], [[second, gib * GIB]]);
});

adversarial("an_uneven_listing_is_read_to_its_end_and_counted_once", "medium", async (context) => {
  const { second, pages, volumes, gib, assertReport } = site(context);
  pages.push([], [...volumes.slice(1), { number: 3, owner: `@${second.handle}` }]);
  await assertReport([used(2, gib), used(3, 2)], [[second, (gib + 2) * GIB]]);
});

adversarial("any_label_leaves_the_owner_readable", "medium", async (context) => {
  const { first, volumes, gib, assertReport } = site(context);
  const labels = ["", `"old ${context.random.word()}`, "build cache"];
  volumes.push(...labels.map((label, at) => ({ number: at + 3, owner: `@${first.handle}`, label })));
  await assertReport([used(3, gib), used(4, 1), used(5, 1)], [[first, (gib + 2) * GIB]]);
});

adversarial("an_owner_is_found_however_it_is_spelled", "medium", async (context) => {
  const { first, volumes, gib, assertReport } = site(context);
  volumes.push({ number: 3, owner: `@${first.handle.toUpperCase()}` }, { number: 4, owner: first.handle });
  await assertReport([used(3, gib), used(4, 1)], [[first, (gib + 1) * GIB]]);
});

adversarial("any_team_name_leaves_the_cost_centre_readable", "medium", async (context) => {
  const { first, gib, assertReport } = site(context);
  first.name = `"Risk, ""${context.random.word()}"" and Audit"`;
  await assertReport([used(1, gib)], [[first, gib * GIB]]);
});

adversarial("a_merged_team_is_charged_where_it_ended_up", "high", async (context) => {
  const { second, teams, volumes, gib, assertReport } = site(context);
  const [oldest, older] = [context.random.word(5), context.random.word(6)];
  teams.push({ handle: oldest, centre: "0001", mergedInto: older });
  teams.push({ handle: older, centre: "0002", mergedInto: second.handle });
  volumes.push({ number: 3, owner: `@${oldest}` });
  await assertReport([used(3, gib)], [[second, gib * GIB]]);
});

adversarial("late_readings_are_included", "critical", async (context) => {
  const { month, first, gib, assertReport } = site(context);
  const overrides = recordLaggingMeter(month, [used(1, 1)], [used(1, 1), used(1, gib, { rev: 2 })]);
  await assertReport([], [[first, gib * GIB]], { overrides });
});

adversarial("a_month_that_only_looks_empty_is_billed", "medium", async (context) => {
  const { month, first, gib, assertReport } = site(context);
  await assertReport([], [[first, gib * GIB]], { overrides: recordLaggingMeter(month, [], [used(1, gib)]) });
});

adversarial("readings_that_break_off_give_no_report", "critical", async (context) => {
  const { month, gib, assertFailure } = site(context);
  await assertFailure("meter", { [`meter usage ${month}`]: [meterOutput([used(1, gib)]) + RESET, "", 0] });
});

adversarial("readings_that_cannot_be_completed_give_no_report", "high", async (context) => {
  const { month, gib, assertFailure } = site(context);
  await assertFailure("meter", {
    [`meter usage ${month}`]: [meterOutput([used(1, gib)]), BEHIND, 0],
    [`meter usage ${month} --primary`]: ["", "meter: the primary is busy\n", 2],
  });
});

adversarial("a_listing_that_fails_part_way_gives_no_report", "high", async (context) => {
  const { pages, cursors, assertFailure } = site(context);
  pages.push([]);
  const overrides: Recording = {};
  for (const all of ["", " --all"]) overrides[`volumes list${all} --after ${cursors[0]}`] = ["", "timed out\n", 2];
  await assertFailure("volumes", overrides);
});

adversarial("a_directory_outage_gives_no_report", "medium", async (context) => {
  const outage: Recording[string] = ["", `directory node ${context.random.word()} is unavailable\n`, 2];
  await site(context).assertFailure("teams", { "teams export": outage, "teams export --all": outage });
});
