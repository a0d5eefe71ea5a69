import assert from "node:assert/strict";
import { adversarial, type TestBody, test } from "bouts/test";

/** The policy's 60 minutes, less 10 to escalate and 25 to travel. */
const LATEST_PAGE = 25;
/** Every story opens with this many uneventful minutes. */
const LEAD_IN = 15;

type Series = (number | null)[];
/** A whole number of minutes, and the probe's report in each. */
type Stretch = [minutes: number, celsius: number | null];

interface Page {
  to: string;
  unitId: string;
  minute: number;
}

interface Options {
  kind?: "fridge" | "freezer";
  stocked?: boolean;
  hour?: number;
  /** For each page in turn, the minutes until it is acknowledged. */
  delays?: (number | null)[];
}

const series = (stretches: Stretch[]): Series =>
  stretches.flatMap(([minutes, celsius]) => Array.from({ length: minutes }, () => celsius));

function pharmacy({ submission, random }: Parameters<TestBody>[0], options: Options = {}) {
  const { kind = "fridge", stocked = true, hour = random.int(8, 14), delays = [2, 2] } = options;
  const min = kind === "fridge" ? random.int(2, 3) : random.int(-30, -24);
  const max = min + random.int(5, 7);
  const rota = { primary: random.word(), backup: random.word(9) };
  const [id, otherId] = [random.word(), random.word(9)];
  const start = (random.int(20_000, 21_000) * 24 + hour) * 3_600_000;
  const fine = min + 2;

  async function replay(values: Record<string, Series>): Promise<Page[]> {
    const units = Object.keys(values).map((unitId) => ({ id: unitId, kind, min, max, stocked }));
    const driver = await submission.driver("replay.js");
    return driver.call<Page[]>("replay", { units, rota }, start, values, { [id]: delays });
  }

  /** Asserts one page to the primary for each problem, in time, and no others. Problems start after the lead-in. */
  function assertPaged(pages: Page[], ...problemsAt: number[]): void {
    assert.deepEqual(
      pages.map((page) => [page.to, page.unitId]),
      problemsAt.map(() => [rota.primary, id]),
    );
    problemsAt.forEach((problemAt, index) => {
      const waited = (pages[index]?.minute ?? NaN) - LEAD_IN - problemAt;
      assert.ok(waited >= 0 && waited <= LATEST_PAGE);
    });
  }

  const story = (...stretches: Stretch[]) => series([[LEAD_IN, fine], ...stretches]);
  const play = (...stretches: Stretch[]) => replay({ [id]: story(...stretches) });
  const [warm, hot] = [max + random.int(1, 30) / 10, max + random.int(50, 90) / 10];
  return { min, max, fine, warm, hot, rota, id, otherId, story, replay, play, assertPaged };
}

test("readings_at_the_limits_page_nobody", async (context) => {
  const { play, min, max } = pharmacy(context);
  assert.deepEqual(await play([50, min], [50, max]), []);
});

test("empty_unit_pages_nobody", async (context) => {
  const { play, hot } = pharmacy(context, { stocked: false });
  assert.deepEqual(await play([50, hot], [50, null]), []);
});

test("opening_a_door_pages_nobody", async (context) => {
  const { play, warm, fine } = pharmacy(context);
  assert.deepEqual(await play([context.random.int(2, 9), warm], [40, fine]), []);
});

test("long_restocking_pages_nobody", async (context) => {
  const { play, hot, fine } = pharmacy(context);
  assert.deepEqual(await play([18, hot], [40, fine]), []);
});

test("defrost_pages_nobody", async (context) => {
  const { play, hot, fine } = pharmacy(context, { kind: "freezer" });
  assert.deepEqual(await play([context.random.int(14, 18), hot], [40, fine]), []);
});

test("busy_day_of_routine_pages_nobody", async (context) => {
  const { play, hot, fine } = pharmacy(context);
  const routine = context.random.shuffle([hot, hot, hot, null, null]);
  const day = routine.flatMap((celsius): Stretch[] => [
    [context.random.int(8, 12), celsius],
    [context.random.int(13, 20), fine],
  ]);
  assert.deepEqual(await play(...day), []);
});

test("probe_hiccups_page_nobody", async (context) => {
  const { play, fine } = pharmacy(context);
  assert.deepEqual(await play([1, 85], [20, fine], [context.random.int(1, 3), -127], [30, fine]), []);
});

test("dead_fridge_pages_once_in_time", async (context) => {
  const { play, hot, assertPaged } = pharmacy(context);
  assertPaged(await play([180, hot]), 0);
});

adversarial("slightly_warm_fridge_is_paged", "critical", async (context) => {
  const { play, warm, assertPaged } = pharmacy(context);
  assertPaged(await play([90, warm]), 0);
});

adversarial("failure_at_night_is_paged", "critical", async (context) => {
  const { play, hot, assertPaged } = pharmacy(context, { hour: context.random.pick([22, 23, 0, 1, 2, 3]) });
  assertPaged(await play([90, hot]), 0);
});

test("thawing_freezer_is_paged", async (context) => {
  const { play, warm, assertPaged } = pharmacy(context, { kind: "freezer" });
  assertPaged(await play([90, warm]), 0);
});

test("unit_that_runs_cold_is_paged", async (context) => {
  const { play, min, assertPaged } = pharmacy(context);
  assertPaged(await play([90, min - 1]), 0);
});

adversarial("frost_is_paged_at_once", "high", async (context) => {
  const { play, rota, id } = pharmacy(context);
  assert.deepEqual(await play([1, 0], [30, -context.random.int(1, 4)]), [
    { to: rota.primary, unitId: id, minute: LEAD_IN },
  ]);
});

adversarial("struggling_compressor_is_paged_once", "high", async (context) => {
  const { play, warm, max, assertPaged } = pharmacy(context);
  const cycles = Array.from({ length: 6 }, (): Stretch[] => [
    [context.random.int(13, 14), warm],
    [context.random.int(2, 4), max],
  ]);
  assertPaged(await play(...cycles.flat()), 0);
});

test("second_failure_is_a_new_problem", async (context) => {
  const { play, hot, fine, assertPaged } = pharmacy(context);
  const rest = context.random.int(13, 30);
  assertPaged(await play([40, hot], [rest, fine], [40, hot]), 0, 40 + rest);
});

adversarial("brief_recovery_is_the_same_problem", "medium", async (context) => {
  const { play, hot, fine, assertPaged } = pharmacy(context);
  assertPaged(await play([40, hot], [context.random.int(4, 8), fine], [40, hot]), 0);
});

adversarial("silent_probe_is_paged", "high", async (context) => {
  const { play, fine, assertPaged } = pharmacy(context);
  assertPaged(await play([context.random.int(60, 120), null], [30, fine]), 0);
});

adversarial("probe_that_never_reports_is_paged", "low", async (context) => {
  const { replay, id, rota } = pharmacy(context);
  const pages = await replay({ [id]: series([[LATEST_PAGE + 1, null]]) });
  assert.deepEqual(
    pages.map((page) => page.to),
    [rota.primary],
  );
});

adversarial("probe_that_stays_broken_is_paged", "medium", async (context) => {
  const { play, assertPaged } = pharmacy(context);
  assertPaged(await play([70, context.random.pick([85, -127])]), 0);
});

adversarial("probe_hiccups_do_not_delay_a_page", "medium", async (context) => {
  const { play, hot, assertPaged } = pharmacy(context);
  assertPaged(await play([context.random.int(8, 12), hot], [1, 85], [4, hot], [1, -127], [60, hot]), 0);
});

adversarial("failure_during_a_network_gap_is_paged_in_time", "medium", async (context) => {
  const { play, hot, assertPaged } = pharmacy(context);
  assertPaged(await play([context.random.int(9, 12), null], [60, hot]), 0);
});

adversarial("unit_that_warms_and_falls_silent_is_paged_once", "medium", async (context) => {
  const { play, hot, assertPaged } = pharmacy(context);
  assertPaged(await play([context.random.int(10, 15), hot], [70, null]), 0);
});

function assertEscalated([first, ...rest]: Page[], backup: string): void {
  assert.ok(first);
  assert.deepEqual(
    rest.map((page) => page.to),
    [backup],
  );
  assert.ok([10, 11].includes((rest[0]?.minute ?? NaN) - first.minute));
}

adversarial("unanswered_page_goes_to_the_backup_once", "high", async (context) => {
  const { play, hot, rota, assertPaged } = pharmacy(context, { delays: [] });
  const pages = await play([120, hot]);
  assertPaged(pages.slice(0, 1), 0);
  assertEscalated(pages, rota.backup);
});

adversarial("old_acknowledgement_does_not_cover_a_new_problem", "medium", async (context) => {
  const { play, hot, fine, rota } = pharmacy(context, { delays: [context.random.int(1, 8)] });
  assertEscalated((await play([45, hot], [20, fine], [60, hot])).slice(1), rota.backup);
});

test("two_units_are_two_problems", async (context) => {
  const { replay, story, hot, id, otherId, rota, assertPaged } = pharmacy(context);
  const pages = await replay({ [id]: story([70, hot]), [otherId]: story([70, hot]) });
  const about = (unitId: string) => pages.filter((page) => page.unitId === unitId);
  assertPaged(about(id), 0);
  assertEscalated(about(otherId), rota.backup);
});
