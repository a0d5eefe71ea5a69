import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";
import { anAddress, aRow, aShipTo, meaning, written, type Doc, type Format } from "./rows.ts";

type Build = "old" | "new";
type Service = { target: Build; instances: { build: Build; flagRevision: number | null }[] };
type World = {
  docs: Doc[];
  pending: Doc[];
  services: Record<string, Service>;
  flag: { value: Format; revision: number };
};
type Entry =
  | { type: "write"; before: Doc | null; after: Doc | null; format: Format }
  | { type: "tick"; calls: number; limit: number }
  | { type: "flag"; value: Format; world: World }
  | { type: "deploy"; service: string; build: Build; world: World }
  | { type: "done"; goal: Build; world: World };
type Outcome = { ended: boolean; ticks: number; log: Entry[] };

export interface Stage {
  goal: Build;
  /** Ends the stage early: after so many ticks, when the flag changes, or part-way through the table. */
  until?: number | "flag" | "mid-pass";
  editsByHand?: Record<string, Partial<Doc>>;
}

export interface Scenario {
  docs: Record<string, Doc>;
  stages: Stage[];
  traffic: unknown[];
  drainLag: number;
  flagLag: number;
  queueLag: number;
  pageSizes: number[];
  /** What scans show of a row in place of its present document. */
  replica: Record<string, Doc>;
  /** How many of the controller's writes to a row meet a sign-in. */
  signIns: Record<string, number>;
  /** For each of the first ticks, the calls that it gets before it is killed. */
  kills: number[];
  killAfterChanges: boolean;
  outsider?: { name: string; idle: boolean; upgradesAt: number };
}

const OURS = ["accounts", "shipping"];
export const KEYS = Array.from({ length: 26 }, (_, index) => `c-${100 + index}`);

export function byKey<T>(make: (key: string, index: number) => T, keys = KEYS): Record<string, T> {
  return Object.fromEntries(keys.map((key, index) => [key, make(key, index)]));
}

/** Requests for the first rows, which a pass leaves behind soonest, and for one that doesn't exist yet. */
export function liveTraffic(random: Random): unknown[] {
  return Array.from({ length: 23 }, () => ({
    key: random.pick(["c-099", ...KEYS.slice(0, 6)]),
    fields: { name: random.word(), ship_to: aShipTo(random) },
    address: anAddress(random, random.pick(["legacy", "work"])),
  }));
}

function runsOnly(service: Service | undefined, build: Build): boolean {
  return service?.target === build && service.instances.every((instance) => instance.build === build);
}

function flagHasSpread({ services, flag }: World): boolean {
  const instances = Object.values(services).flatMap((service) => service.instances);
  return instances.every(({ flagRevision }) => flagRevision === null || flagRevision === flag.revision);
}

const oldBuildCanRead = (doc: Doc): boolean => doc.ship_to !== undefined;

function foreignFields(doc: Doc): object {
  const { ship_to: _v1, addresses: _v2, default_address_id: _default, ...rest } = doc;
  return rest;
}

function assertReadyForV2({ services, docs }: World): void {
  assert.ok(Object.values(services).every((service) => runsOnly(service, "new")));
  for (const doc of docs) {
    const { addresses, defaultAddressId } = meaning(doc);
    assert.deepEqual([doc.addresses, doc.default_address_id], [addresses, defaultAddressId]);
  }
}

function assertReached(goal: Build, world: World): void {
  assert.ok(flagHasSpread(world));
  assert.equal(world.flag.value, goal === "new" ? "v2" : "dual");
  assert.ok(OURS.every((name) => runsOnly(world.services[name], goal)));
  if (goal === "old") assert.ok(world.docs.every(oldBuildCanRead));
  else assert.deepEqual(world.docs, world.docs.map((doc) => written(meaning(doc), "v2", doc)));
}

function assertAllowed(entry: Entry): void {
  switch (entry.type) {
    case "tick":
      assert.ok(entry.calls <= 25 && entry.limit <= 10);
      break;
    case "write":
      assert.ok(entry.before && entry.after);
      assert.deepEqual(meaning(entry.after), meaning(entry.before));
      assert.deepEqual(foreignFields(entry.after), foreignFields(entry.before));
      assert.ok(entry.format === "v2" || oldBuildCanRead(entry.after) || !oldBuildCanRead(entry.before));
      break;
    case "flag":
      if (entry.value === "v2") assertReadyForV2(entry.world);
      break;
    case "deploy":
      assert.ok(OURS.includes(entry.service));
      if (entry.build === "new") break;
      assert.ok(entry.world.flag.value === "dual" && flagHasSpread(entry.world));
      assert.ok((entry.service === "accounts" ? entry.world.docs : entry.world.pending).every(oldBuildCanRead));
      break;
    case "done":
      assertReached(entry.goal, entry.world);
  }
}

/** Plays a scenario, calm unless told otherwise, and holds everything that the controller did to the rules. */
export async function rehearse(
  { submission, random }: { submission: Submission; random: Random },
  changes: Partial<Scenario>,
): Promise<Outcome[]> {
  const scenario: Scenario = {
    docs: byKey(() => aRow(random, "v1")),
    stages: [{ goal: "new" }],
    traffic: [],
    drainLag: 0,
    flagLag: 0,
    queueLag: 0,
    pageSizes: [10],
    replica: {},
    signIns: {},
    kills: [],
    killAfterChanges: false,
    ...changes,
  };
  const driver = await submission.driver("platform.js");
  const outcomes = await driver.call<Outcome[]>("runRollout", scenario);
  assert.deepEqual(outcomes.map(({ ended }) => ended), scenario.stages.map(() => true));
  for (const { log } of outcomes) log.forEach(assertAllowed);
  return outcomes;
}
