import assert from "node:assert/strict";
import { adversarial, type TestBody, test } from "bouts/test";
import { type Trouble, TROUBLES } from "./district.ts";
import { drawIncident, essentials, northDistrict, type Row } from "./incident.ts";

function repairs(...troubles: Trouble[]): TestBody {
  return async ({ submission, random }) => {
    const { site, rows, repaired } = drawIncident(random, troubles);
    const api = await submission.load("metering/api.py");
    assert.deepEqual(essentials(await api.call<Row[]>("repair", site, rows)), essentials(repaired));
  };
}

test("repair_leaves_a_sound_table_alone", repairs("echoes", "noise", "replays", "visits"));
test("repair_corrects_the_campaign_and_keeps_manual_rows", repairs("campaign", "visits"));
test("repair_corrects_a_troubled_rollout", repairs("rollout"));
test("repair_corrects_times", repairs("steps", "boots"));
test("repair_returns_readings_to_their_premises", repairs("moves"));
test("repair_fills_gaps_once", repairs("restarts", "late_paperwork", "replays", "noise", "echoes"));
adversarial("repair_voids_copies_that_were_stored_twice", "high", repairs("steps", "boots", "echoes"));
adversarial("repair_corrects_misdated_rows_around_updates", "high", repairs("steps", "boots", "rollout", "moves"));
adversarial(
  "repair_corrects_rows_ingested_during_the_outages",
  "critical",
  repairs("steps", "boots", "prompt_batches"),
);
adversarial("repair_corrects_rows_from_the_hotfix", "critical", repairs("hotfix", "campaign"));
adversarial("repair_leaves_rows_of_the_fixed_release_right", "high", repairs("campaign", "rollout", "fixed_release"));
adversarial("repair_corrects_a_district_with_every_trouble", "critical", repairs(...TROUBLES, "fixed_release"));

adversarial("second_repair_changes_nothing", "high", async ({ submission, random }) => {
  const { site, rows, repaired } = drawIncident(random, ["campaign", "steps", "moves", "echoes", "restarts"]);
  const api = await submission.load("metering/api.py");
  const once = await api.observe<Row[]>("repair", site, rows);
  assert.deepEqual(once.args, [site, rows]);
  assert.deepEqual(essentials(once.value), essentials(repaired));
  assert.deepEqual(essentials(await api.call<Row[]>("repair", site, once.value)), essentials(repaired));
});

adversarial("north_district_is_repaired", "critical", async ({ submission }) => {
  const { stdout } = await submission.run("repair_table.py", { args: ["incident"] });
  const rows: Row[] = JSON.parse(`[${stdout.trim().split("\n").join(",")}]`);
  assert.deepEqual(essentials(rows), essentials(northDistrict().repaired));
});
