import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { COMPACT, JOBS, LEASE, OPEN, REBOOT, SMALL_SEGMENTS } from "./depot.ts";
import { enqueue, enqueued, finish, jobsAfter, payloads, play, ready, snapshotOf } from "./depot.ts";
import type { Step } from "./depot.ts";

const STALE = { error: "StaleLease" };

test("jobs_are_leased_retried_and_buried_in_order", async (context) => {
  const [first = "", second = ""] = payloads(context.random, 2);
  const steps: Step[] = [LEASE, ["fail", first, 1], LEASE, ["wait", 11], LEASE, ["fail", first, 2]];
  assert.deepEqual(await jobsAfter(context, [...enqueue([first, second]), ...steps], { max_attempts: 2 }), [
    [first, "dead", 2],
    [second, "leased", 1],
  ]);
});

test("only_the_latest_attempt_settles_a_job", async (context) => {
  const name = context.random.word();
  const ack = (attempt: number): Step => ["ack", name, attempt];
  const late: Step = ["wait", context.random.int(62, 500)];
  const seen = await play(context, [OPEN, ["enqueue", name], LEASE, late, LEASE, late, ack(1), ack(2), ack(2), JOBS]);
  assert.deepEqual(seen.slice(-4), [STALE, null, STALE, []]);
});

test("a_directory_from_the_last_release_opens", async (context) => {
  const [added = "", logged = "", ...saved] = payloads(context.random, context.random.int(4, 8));
  const files = { snapshot: snapshotOf(3, saved), "journal-4.log": enqueued(saved.length + 1, logged) };
  const steps: Step[] = [["install", files], OPEN, ["enqueue", saved[0], saved[0]], ["enqueue", added], OPEN, JOBS];
  assert.deepEqual((await play(context, steps)).at(-1), ready([...saved, logged, added]));
});

test("compaction_frees_the_space_of_finished_jobs", async (context) => {
  const names = payloads(context.random, context.random.int(60, 80));
  const seen = await play(context, [OPEN, ...enqueue(names), ...finish(names), COMPACT, ["contents"]], SMALL_SEGMENTS);
  const files = seen.at(-1);
  assert.ok(typeof files === "object" && files !== null);
  assert.ok(Buffer.concat(Object.values(files)).length < 1000);
});

test("writes_do_not_grow_with_the_backlog", async (context) => {
  const names = payloads(context.random, 120);
  const measured: Step[] = [
    ["bytes_written"],
    ["enqueue", "one-more"],
    ...finish(names.slice(0, 1)),
    ["bytes_written"],
  ];
  const seen = await play(context, [OPEN, ...enqueue(names), ...measured]);
  const written = Number(seen.at(-1)) - Number(seen.at(-measured.length));
  assert.ok(written > 0 && written < 1500);
});

test("a_worker_can_finish_across_a_restart", async (context) => {
  const name = context.random.word();
  const seen = await play(context, [OPEN, ["enqueue", name], LEASE, OPEN, LEASE, ["ack", name, 1], JOBS]);
  assert.deepEqual(seen.slice(-3), [null, null, []]);
});

adversarial("a_lease_ends_on_time_across_a_reboot", "critical", async (context) => {
  const [name, lease, used] = [context.random.word(), context.random.int(40, 90), context.random.int(5, 30)];
  const start: Step[] = [OPEN, ["enqueue", name], LEASE, COMPACT, ["wait", used], ...REBOOT];
  const steps: Step[] = [...start, ["wait", lease - used - 2], LEASE, ["wait", 4], LEASE];
  assert.deepEqual((await play(context, steps, { lease_seconds: lease })).slice(-3), [null, null, [name, 2]]);
});

adversarial("a_retry_delay_ends_on_time_across_a_reboot", "high", async (context) => {
  const [name, delay] = [context.random.word(), context.random.int(20, 90)];
  const start: Step[] = [OPEN, COMPACT, ["enqueue", name], LEASE, ["fail", name, 1], ["wait", 10], ...REBOOT];
  const steps: Step[] = [...start, ["wait", delay - 12], LEASE, ["wait", 4], LEASE];
  assert.deepEqual((await play(context, steps, { retry_seconds: delay })).slice(-3), [null, null, [name, 2]]);
});

test("a_long_history_reads_back_the_same", async (context) => {
  const names = payloads(context.random, context.random.int(30, 40));
  const done = context.random.int(15, 25);
  const steps = [...enqueue(names), ...finish(names.slice(0, done)), OPEN];
  assert.deepEqual(await jobsAfter(context, steps, SMALL_SEGMENTS), ready(names.slice(done)));
});

adversarial("an_id_is_never_given_out_twice", "critical", async (context) => {
  const names = payloads(context.random, context.random.int(2, 6));
  const steps: Step[] = [OPEN, ...enqueue(names), ...finish(names), COMPACT, OPEN, COMPACT, OPEN, ["enqueue", "next"]];
  const seen = await play(context, steps);
  assert.ok(Number(seen.at(-1)) > Number(seen[names.length]));
});

adversarial("a_key_outlives_its_job", "critical", async (context) => {
  const name = context.random.word();
  const again: Step = ["enqueue", name, context.random.word()];
  const seen = await play(context, [OPEN, again, ...finish([name]), COMPACT, OPEN, COMPACT, OPEN, again, JOBS]);
  assert.deepEqual(seen.slice(-2), [seen[1], []]);
});

adversarial("a_key_lasts_exactly_its_lifetime", "high", async (context) => {
  const [name, lifetime] = [context.random.word(), context.random.int(500, 900)];
  const again: Step = ["enqueue", name, context.random.word()];
  const aged: Step[] = [OPEN, again, ...finish([name]), ["wait", lifetime - 5], COMPACT, ...REBOOT];
  const seen = await play(context, [...aged, again, JOBS, ["wait", 10], again, JOBS], { key_seconds: lifetime });
  assert.deepEqual([seen[aged.length], seen[aged.length + 1], seen.at(-1)], [seen[1], [], ready([name])]);
});

adversarial("a_reused_key_names_its_newest_job", "medium", async (context) => {
  const [old = "", recent = "", key = ""] = payloads(context.random, 3);
  const again: Step = ["enqueue", recent, key];
  const start: Step[] = [OPEN, ["enqueue", old, key], ["wait", 101], LEASE, again];
  const seen = await play(context, [...start, ...finish([recent]), COMPACT, OPEN, again], { key_seconds: 100 });
  assert.equal(seen.at(-1), seen[start.length - 1]);
});
