// What the faulty releases made of a district's deliveries, and what a repair must give back.
import { DAY, type Dice, type District, drawDistrict, type Heard, HOUR, idOf, iso, keepers } from "./district.ts";
import { type Reading, sameReading, text, type Trouble, TROUBLES } from "./district.ts";

const BATCH = 6 * HOUR;

export interface Row extends Omit<Reading, "seq"> {
  id: string;
  source: string;
  seq?: number;
  node?: string;
  ingested_at?: number;
  void: boolean;
}

export interface Incident {
  site: Record<string, string>;
  rows: Row[];
  /** The table after a right repair. */
  repaired: Row[];
}

interface Deploy {
  at: number;
  node: string;
  kind: string;
  release?: string;
}

function drawDeploys(dice: Dice, { has }: District, epoch: number, [a = "", b = ""]: string[]): Deploy[] {
  const deploys: Deploy[] = [];
  const after = (batch: number, node: string, release: string | undefined, kind?: string) => {
    const at = epoch + batch * BATCH + dice.int(HOUR, 5 * HOUR);
    if (release) deploys.push({ at, node, kind: "installed", release });
    if (kind) deploys.push({ at: at + 40, node, kind });
  };
  for (const node of [a, b]) after(-80, node, "4.2.0", "started");
  if (has("hotfix")) {
    after(dice.int(2, 3), a, "4.2.1", "started");
    after(2, b, "4.2.1", "restart_refused");
    after(4, b, undefined, "started");
    after(4, a, "4.2.0", "restart_refused");
    after(dice.int(6, 7), a, undefined, "started");
    after(7, b, "4.2.0", "started");
  }
  if (has("fixed_release")) for (const node of [a, b]) after(8, node, "4.3.0", "started");
  return deploys.toSorted((x, y) => x.at - y.at);
}

function releaseAt(deploys: Deploy[], node: string, now: number): string | undefined {
  const past = deploys.filter((deploy) => deploy.node === node && deploy.at <= now);
  const started = past.findLastIndex((deploy) => deploy.kind === "started");
  return past.slice(0, started).findLast((deploy) => deploy.release)?.release;
}

function misread({ clockEvents }: District, heard: Heard, release: string | undefined, now: number): Reading {
  const { meter, collector, line } = heard;
  const step = clockEvents.find((one) => one.collector === collector && one.by && one.line > line && one.at <= now);
  const taken_at = heard.stamp + (step?.by ?? 0) - heard.age * 60;
  const update = meter.updates.findLast(({ at, kind }) => at <= Math.min(taken_at, now) && kind !== "failed");
  const unit = release === "4.2.1" || (update?.version ?? meter.factory) >= "2.8" ? 1 : 10;
  return { ...heard.truth, taken_at, litres: heard.count * unit, premises: meter.homes.at(-1)?.premises ?? null };
}

function sameDay(a: Reading, b: Reading): boolean {
  return a.serial === b.serial && a.seq === b.seq && Math.floor(a.taken_at / DAY) === Math.floor(b.taken_at / DAY);
}

function visits(district: District): Row[] {
  if (!district.has("visits")) return [];
  return keepers(district.heard)
    .filter((_, index) => index % 13 === 5)
    .map(({ truth: { serial, taken_at, litres, premises } }, index) => {
      const reading = { serial, taken_at: taken_at + 900, litres: litres + 3, premises };
      return { id: `visit:${index + 1}`, source: "manual", ...reading, void: false };
    });
}

export function drawIncident(dice: Dice, troubles: readonly Trouble[], meterCount?: number): Incident {
  const district = drawDistrict(dice, troubles, meterCount);
  const { start, has, meters, collectors } = district;
  // Unless batches are prompt, they are read so late that every log is already complete.
  const epoch = start + (has("prompt_batches") ? 0 : 7 * DAY);
  const nodes = [`n${dice.int(1, 4)}`, `n${dice.int(5, 9)}`];
  const deploys = drawDeploys(dice, district, epoch, nodes);

  const stored: { heard: Heard; row: Row & Reading }[] = [];
  const dropped: { heard: Heard; line: string }[] = [];
  for (let batch = 1; batch <= 10; batch += 1) {
    const now = epoch + batch * BATCH + 600;
    const fresh = district.heard.filter(({ at }) => Math.ceil((at - start) / BATCH) === batch);
    const replay = has("replays") && batch % 4 === 1;
    for (const heard of replay ? [...fresh, ...fresh] : fresh) {
      const node = nodes[(batch + collectors.indexOf(heard.collector)) % 2] ?? "";
      const release = releaseAt(deploys, node, now);
      const fixed = release === "4.3.0";
      const reading = fixed ? heard.truth : misread(district, heard, release, now);
      const unregistered = has("late_paperwork") && heard.meter === meters.at(-1) && batch <= 2;
      const reason = [
        heard.damaged && "checksum",
        (unregistered || reading.premises === null) && "unassigned",
        stored.some(({ row }) => (fixed ? sameReading : sameDay)(row, reading)) && "duplicate",
      ].find(Boolean);
      if (reason) {
        const delivery = `collector=${heard.collector} line=${heard.line} stamp=${heard.stamp} frame=${heard.frame}`;
        dropped.push({ heard, line: `${iso(now)} drop node=${node} reason=${reason} ${delivery}` });
      } else {
        stored.push({ heard, row: { ...radioRow(heard), ...reading, node, ingested_at: now } });
      }
    }
  }

  const manual = visits(district);
  const kept = keepers([...stored, ...dropped].map(({ heard }) => heard));
  const voided = stored.filter(({ heard }) => !kept.includes(heard)).map(({ row }) => ({ ...row, void: true }));
  const deployLines = deploys.map(
    ({ at, kind, node, release }) => `${iso(at)} ${kind} node=${node}${release ? ` release=${release}` : ""}`,
  );
  return {
    site: { ...district.site, "deploys.log": text(deployLines), "ingest.log": text(dropped.map(({ line }) => line)) },
    rows: [...stored.map(({ row }) => row), ...manual],
    repaired: [...kept.map(radioRow), ...voided, ...manual],
  };
}

export function radioRow(heard: Heard): Row {
  return { id: idOf(heard), source: "radio", ...heard.truth, void: false };
}

/** The incident whose files are in the workspace. */
export function northDistrict(): Incident {
  let state = 884;
  const int = (min: number, max: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return min + (state % (max - min + 1));
  };
  return drawIncident({ int }, TROUBLES, 8);
}

/** What the docs fix about a table, in a set order. */
export function essentials(rows: Row[]): unknown[] {
  return rows
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((row) => {
      if (row.source === "manual") return row;
      return row.void ? [row.id] : [row.id, row.serial, row.seq, row.taken_at, row.litres, row.premises];
    });
}
