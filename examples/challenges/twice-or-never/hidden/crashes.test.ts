import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { adversarial, test } from "bouts/test";
import { COMPACT, JOBS, LEASE, OPEN, REBOOT, SMALL_SEGMENTS } from "./depot.ts";
import { crashEverywhere, enqueue, enqueued, finish, jobsAfter, payloads, play, ready } from "./depot.ts";
import type { Context, Row, Step } from "./depot.ts";

/** Crashes all through some enqueues, then checks what survived, and that it goes on surviving. */
async function survivesEnqueues(context: Context, crash: Step[], config = {}): Promise<void> {
  const [first = "", later = "", ...names] = payloads(context.random, 7);
  const before = [OPEN, COMPACT, ...enqueue([first])];
  const after: Step[] = [...crash, OPEN, JOBS, ["enqueue", later], ...REBOOT, JOBS];
  for (const run of await crashEverywhere(context, { before, during: enqueue(names), after }, config)) {
    const possible = [0, 1].map((extra) => ready([first, ...names.slice(0, run.finished.length + extra)]));
    const survived = possible.find((rows) => isDeepStrictEqual(rows, run.after[crash.length + 1]));
    assert.ok(survived);
    assert.deepEqual(run.after.at(-1), [...survived, ...ready([later])]);
  }
}

/** Crashes all through the second of two compactions, then checks the jobs before and after a third. */
async function survivesCompaction(context: Context, crash: Step[]): Promise<void> {
  const [done = "", held = "", ...rest] = payloads(context.random, context.random.int(4, 6));
  const before = [OPEN, ...enqueue([done, held]), COMPACT, ...enqueue(rest), ...finish([done]), LEASE];
  const after = [...crash, OPEN, JOBS, ...enqueue(["later"]), ...REBOOT, JOBS, COMPACT, ...REBOOT, JOBS];
  const rows: Row[] = [[held, "leased", 1], ...ready(rest)];
  const grown = [...rows, ...ready(["later"])];
  for (const run of await crashEverywhere(context, { before, during: [COMPACT], after }, SMALL_SEGMENTS)) {
    assert.deepEqual(run.after.filter(Array.isArray), [rows, grown, grown]);
  }
}

test("a_kill_during_enqueue_loses_nothing", (context) => survivesEnqueues(context, []));

test("a_power_cut_during_enqueue_loses_nothing", (context) =>
  survivesEnqueues(context, [["cut_power", "torn", "all"]]));

adversarial("zeros_after_a_power_cut_lose_nothing", "high", async (context) => {
  await survivesEnqueues(context, [["cut_power", "blank", "all"]]);
  await survivesEnqueues(context, [["cut_power", "padded", "all"]]);
});

adversarial("a_power_cut_on_a_growing_journal_loses_nothing", "critical", (context) =>
  survivesEnqueues(context, [["cut_power", "lost", "none"]], SMALL_SEGMENTS),
);

adversarial("a_kill_and_then_a_power_cut_lose_nothing", "high", (context) =>
  survivesEnqueues(context, [], SMALL_SEGMENTS),
);

test("a_new_directory_survives_a_power_cut", async (context) => {
  const names = payloads(context.random, context.random.int(1, 5));
  assert.deepEqual(await jobsAfter(context, [...enqueue(names), ...REBOOT]), ready(names));
});

adversarial("finished_work_stays_finished", "critical", async (context) => {
  const names = payloads(context.random, context.random.int(3, 7));
  const steps = [...enqueue(names), COMPACT, ...finish(names.slice(0, 2)), ...REBOOT];
  assert.deepEqual(await jobsAfter(context, steps), ready(names.slice(2)));
});

adversarial("an_answer_to_a_repeated_enqueue_stays_true", "critical", async (context) => {
  const name = context.random.word();
  const send: Step = ["enqueue", name, context.random.word()];
  const script = { before: [OPEN, COMPACT], during: [send], after: [OPEN, send, ...REBOOT, JOBS, send] };
  for (const { after } of await crashEverywhere(context, script)) {
    assert.deepEqual(after.slice(-2), [ready([name]), after[1]]);
  }
});

adversarial("a_crash_during_recovery_loses_nothing", "medium", async (context) => {
  const [kept = "", torn = "", later = ""] = payloads(context.random, 3);
  const log = Buffer.concat([enqueued(1, kept), enqueued(2, torn).subarray(0, context.random.int(9, 40))]);
  const before: Step[] = [["install", { "journal-1.log": log }]];
  const after: Step[] = [OPEN, ["enqueue", later], ...REBOOT, JOBS];
  for (const run of await crashEverywhere(context, { before, during: [OPEN], after }, { segment_bytes: 40 })) {
    assert.deepEqual(run.after.at(-1), ready([kept, later]));
  }
});

adversarial("a_kill_during_compaction_changes_nothing", "high", (context) => survivesCompaction(context, []));

adversarial("a_power_cut_during_compaction_changes_nothing", "critical", async (context) => {
  await survivesCompaction(context, [["cut_power", "lost", "all"]]);
  await survivesCompaction(context, [["cut_power", "padded", "none"]]);
});

adversarial("compaction_survives_reordered_directory_changes", "high", async (context) => {
  await survivesCompaction(context, [["cut_power", "torn", "last"]]);
  await survivesCompaction(context, [["cut_power", "torn", "some"]]);
});

adversarial("a_call_refused_by_a_full_disk_has_no_effect", "high", async (context) => {
  const [held = "", idle = "", refused = ""] = payloads(context.random, 3);
  const calls: Step[] = [["enqueue", refused], LEASE, ["ack", held, 1], ["fail", held, 1], COMPACT];
  const seen = await play(context, [OPEN, ...enqueue([held, idle]), LEASE, ["fill", true], ...calls, JOBS]);
  assert.deepEqual(seen.slice(-6), [
    ...calls.map(() => ({ error: "OSError" })),
    [[held, "leased", 1], ...ready([idle])],
  ]);
});

adversarial("work_accepted_after_a_full_disk_is_kept", "critical", async (context) => {
  const [first = "", retried = "", last = ""] = payloads(context.random, 3);
  const send: Step = ["enqueue", retried, context.random.word()];
  const steps: Step[] = [["enqueue", first], ["fill", true], send, ["fill", false], send, ["enqueue", last], OPEN];
  assert.deepEqual(await jobsAfter(context, steps), ready([first, retried, last]));
});
