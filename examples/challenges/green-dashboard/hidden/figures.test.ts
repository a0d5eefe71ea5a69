import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import type { Random, TestBody } from "bouts/test";

interface Sample {
  ms: number;
  weight?: number;
}
type Tree = { samples: Sample[] } | { parts: Tree[] };
type Figures = Record<"count" | "mean" | "p50" | "p95" | "p99" | "max", number>;

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const flatten = (tree: Tree): Sample[] => ("samples" in tree ? tree.samples : tree.parts.flatMap(flatten));
const hosts = (...lists: Sample[][]): Tree => ({ parts: lists.map((samples) => ({ samples })) });

/** Latencies from `low` to `high`, spread evenly over the orders of magnitude. */
function between(random: Random, count: number, low: number, high: number, weight?: number): Sample[] {
  return times(count, () => ({ ms: low * (high / low) ** random.float(), ...(weight ? { weight } : {}) }));
}

function assertDescribes(figures: Figures, samples: Sample[]): void {
  const sorted = samples.toSorted((a, b) => a.ms - b.ms);
  const count = sorted.reduce((total, { weight = 1 }) => total + weight, 0);
  const mean = sorted.reduce((total, { ms, weight = 1 }) => total + ms * weight, 0) / count;
  assert.deepEqual([figures.count, figures.max], [count, sorted.at(-1)?.ms]);
  assert.ok(Math.abs(figures.mean - mean) <= mean * 1e-9);
  for (const percent of [50, 95, 99] as const) {
    let seen = 0;
    const truth = sorted.find(({ weight = 1 }) => (seen += weight) * 100 >= percent * count)?.ms ?? NaN;
    const shown = figures[`p${percent}`];
    assert.ok(Number.isFinite(shown) && Math.abs(shown - truth) <= truth * 0.020001 && shown <= figures.max);
  }
}

function describes(makeTree: (random: Random) => Tree, rounds = 1): TestBody {
  return async ({ submission, random }) => {
    const wire = await submission.driver("wire.js");
    for (const tree of times(rounds, () => makeTree(random))) {
      const { figures, largest } = await wire.call<{ figures: Figures; largest: number }>("rollUp", tree);
      assertDescribes(figures, flatten(tree));
      assert.ok(largest <= 16_000);
    }
  };
}

test(
  "one_host_is_reported_accurately",
  describes((random) => ({ samples: between(random, 300, 60, 900) })),
);

test(
  "a_single_request_is_every_percentile",
  describes((random) => hosts(between(random, 1, 60, 9000)), 20),
);

test(
  "idle_hosts_change_nothing",
  describes((random) => hosts([], between(random, 200, 60, 900), [])),
);

test("no_requests_give_no_figures", async ({ submission, random }) => {
  const wire = await submission.driver("wire.js");
  const tree = { parts: [hosts(), ...times(random.int(1, 4), () => hosts([]))] };
  const { figures } = await wire.call<{ figures: unknown }>("rollUp", tree);
  assert.deepEqual(figures, { count: 0, mean: null, p50: null, p95: null, p99: null, max: null });
});

test("arguments_are_left_unchanged", async ({ submission, random }) => {
  const module = await submission.load("src/summary.js");
  const samples = between(random, 40, 1, 900);
  const first = await module.observe("summarize", samples);
  assert.deepEqual(first.args, [samples]);
  const summaries = [first.value, await module.call("summarize", between(random, 40, 1, 900))];
  assert.deepEqual((await module.observe("merge", summaries)).args, [summaries]);
  assert.deepEqual((await module.observe("report", first.value)).args, [first.value]);
});

test(
  "a_quiet_canary_does_not_move_the_fleet",
  describes((random) => hosts(times(3000, () => between(random, 1, 100, 100.1)).flat(), between(random, 1, 900, 2000))),
);

test(
  "fast_and_slow_hosts_are_reported_together",
  describes((random) => hosts(between(random, 300, 60, 90), between(random, 200, 600, 900))),
);

test("a_panel_covers_its_route_and_minutes", async ({ submission, random }) => {
  const route = `/${random.word()}`;
  const minutes = times(6, (minute) => ({
    host: "web-1",
    route,
    minute,
    samples: between(random, 50, 60 * 3 ** minute, 120 * 3 ** minute),
  }));
  const other = { host: "web-1", route: "/", minute: 2, samples: between(random, 50, 1, 2) };
  const wire = await submission.driver("wire.js");
  const figures = await wire.call<Figures>("show", [other, ...minutes], { route, from: 1, to: 4 });
  assertDescribes(figures, minutes.slice(1, 4).flatMap(flatten));
});

adversarial(
  "one_sick_host_shows_in_the_tail",
  "critical",
  describes((random) => hosts(...times(29, () => between(random, 30, 60, 90)), between(random, 30, 4000, 9000))),
);

adversarial(
  "one_bad_minute_does_not_colour_the_day",
  "high",
  describes((random) => hosts(...times(150, () => between(random, 5, 60, 90)), between(random, 5, 200_000, 500_000))),
);

adversarial(
  "merged_summaries_can_be_merged_again",
  "high",
  describes((random) => ({
    parts: times(5, (hour) => hosts(...times(hour + 1, () => between(random, 40, 60 * 4 ** hour, 200 * 4 ** hour)))),
  })),
);

adversarial(
  "a_long_chain_of_merges_does_not_drift",
  "medium",
  describes((random) =>
    times(12, (step) => between(random, 30, 60 * 2 ** step, 100 * 2 ** step)).reduce<Tree>(
      (total, samples) => ({ parts: [total, { samples }] }),
      { samples: [] },
    ),
  ),
);

adversarial(
  "a_sample_counts_for_its_weight",
  "critical",
  describes((random) => ({ samples: [...between(random, 100, 60, 90, 100), ...between(random, 60, 2000, 9000)] })),
);

adversarial(
  "hosts_may_sample_at_different_rates",
  "high",
  describes((random) => hosts(between(random, 40, 60, 90, 1000), between(random, 300, 700, 900, random.int(4, 6)))),
);

adversarial(
  "cache_hits_under_a_millisecond_are_accurate",
  "high",
  describes((random) => hosts(between(random, 300, 0.01, 0.05), between(random, 100, 0.2, 0.45))),
);

adversarial(
  "zero_latencies_are_reported_as_zero",
  "medium",
  describes((random) =>
    hosts(
      times(random.int(110, 150), () => ({ ms: 0 })),
      between(random, 100, 60, 900),
    ),
  ),
);

adversarial(
  "timeouts_of_many_minutes_are_accurate",
  "medium",
  describes((random) => hosts(between(random, 200, 60, 90), between(random, 30, 100_000, 600_000))),
);

adversarial(
  "a_percentile_on_the_edge_of_a_gap_is_the_lower_side",
  "medium",
  describes((random) => {
    const scale = random.int(1, 5);
    return hosts(between(random, 99 * scale, 60, 90), between(random, scale, 20_000, 90_000));
  }),
);

adversarial(
  "no_percentile_exceeds_the_maximum",
  "medium",
  describes((random) => {
    const limit = random.int(1000, 30_000);
    return hosts(between(random, 60, 60, 90), [{ ms: limit, weight: 20 }]);
  }, 20),
);

adversarial(
  "a_summary_of_a_busy_host_stays_small",
  "high",
  describes((random) => ({
    samples: [...between(random, 3000, 0.01, 600_000, 1000), ...between(random, 2000, 0.01, 1)],
  })),
);

adversarial(
  "a_summary_of_a_whole_fleet_stays_small",
  "critical",
  describes((random) => hosts(...times(100, (host) => between(random, 40, 0.01 * 1.18 ** host, 0.04 * 1.18 ** host)))),
);
