// A district's true history: its meters, its collectors, and what each delivery really measured.
import type { Random } from "bouts/test";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
const READINGS_PER_METER = 30;
const FACTORY_FIRMWARE = ["2.7", "2.9", "2.6", "2.7", "2.6", "2.8", "3.0", "2.7"];

export const TROUBLES = [
  "campaign",
  "rollout",
  "steps",
  "boots",
  "moves",
  "echoes",
  "restarts",
  "noise",
  "late_paperwork",
  "replays",
  "prompt_batches",
  "hotfix",
  "visits",
] as const;
export type Trouble = (typeof TROUBLES)[number] | "fixed_release";
export type Dice = Pick<Random, "int">;

export interface Reading {
  serial: string;
  seq: number;
  taken_at: number;
  litres: number;
  premises: string | null;
}

export interface Meter {
  number: number;
  serial: string;
  factory: string;
  updates: { at: number; kind: string; version: string }[];
  homes: { premises: string; from: number; until?: number }[];
}

interface JournalEntry {
  at: number;
  collector: string;
  line: number;
}

interface ClockEvent extends JournalEntry {
  /** Absent for a boot. */
  by?: number;
}

export interface Heard extends JournalEntry {
  meter: Meter;
  stamp: number;
  frame: string;
  damaged: boolean;
  age: number;
  count: number;
  truth: Reading;
}

export interface District {
  start: number;
  has: (trouble: Trouble) => boolean;
  meters: Meter[];
  collectors: string[];
  clockEvents: ClockEvent[];
  heard: Heard[];
  site: Record<string, string>;
}

export const iso = (seconds: number): string => new Date(seconds * 1000).toISOString().replace(".000", "");
export const idOf = ({ collector, line }: JournalEntry): string => `${collector}:${line}`;
export const text = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

export function encode(number: number, seq: number, age: number, count: number, damaged = false): string {
  const data = Buffer.alloc(12);
  data.writeUInt32BE(number, 0);
  data.writeUInt8(seq, 4);
  data.writeUInt16BE(age, 5);
  data.writeUInt32BE(count, 7);
  data.writeUInt8(data.reduce((sum, byte) => sum + byte, Number(damaged)) % 256, 11);
  return data.toString("hex");
}

function unitAt({ factory, updates }: Meter, moment: number): number {
  const versions = [factory];
  for (const { kind, version } of updates.filter((update) => update.at <= moment)) {
    if (kind === "applied") versions.push(version);
    if (kind === "reverted") versions.pop();
  }
  return ["2.6", "2.7"].includes(versions.at(-1) ?? factory) ? 10 : 1;
}

function drawMeter(dice: Dice, index: number, has: District["has"], at: (hour: number) => number): Meter {
  const number = index * 1_000_000 + dice.int(1000, 999_999);
  const updates: Meter["updates"] = [];
  const update = (version: string, ...events: [string, number][]) =>
    updates.push(...events.map(([kind, hour]) => ({ at: at(hour), kind, version })));
  if (has("campaign") && index === 0) update("2.10", ["applied", 11]);
  if (has("campaign") && index === 1) update("2.11", ["applied", 15]);
  if (has("rollout") && index === 2) {
    update("2.9", ["staged", 3], ["failed", 13], ["staged", 23], ["applied", 31], ["reverted", 43]);
  }
  if (has("rollout") && index === 3) {
    update("2.9", ["staged", 5], ["applied", 9]);
    update("2.10", ["staged", 25], ["applied", 29], ["reverted", 37]);
  }

  const premises = () => `P-${index}${dice.int(1000, 9999)}`;
  const first = { premises: premises(), from: at(-9001) };
  const moved = has("moves") && index % 3 === 1;
  const homes = moved
    ? [
        { ...first, until: at(13) },
        { premises: `${premises()}A`, from: at(29) },
      ]
    : [first];
  const serial = `W${String(number).padStart(7, "0")}`;
  return { number, serial, factory: FACTORY_FIRMWARE[index] ?? "2.7", updates, homes };
}

function drawClockEvents(dice: Dice, has: District["has"], at: (hour: number) => number, collectors: string[]) {
  const jump = (sign: number) => sign * dice.int(25 * HOUR, 50 * HOUR);
  const sign = dice.int(0, 1) * 2 - 1;
  return collectors.flatMap((collector, index): ClockEvent[] => {
    const event = (hour: number, by?: number) => ({ at: at(hour), collector, line: 0, by });
    const steps =
      has("steps") && index === 0 ? [event(7, jump(sign)), event(9, jump(sign)), event(15, -jump(sign))] : [];
    const boots = has("boots") && index === 1 ? [event(19), event(21, jump(1)), event(27), event(39, jump(-1))] : [];
    return [event(-9), ...steps, ...boots];
  });
}

function clockError(events: ClockEvent[], collector: string, moment: number): number {
  let error = 0;
  for (const { by } of events.filter((event) => event.collector === collector && event.at > moment)) {
    if (by === undefined) break;
    error += by;
  }
  return error;
}

function broadcast(dice: Dice, district: Omit<District, "heard" | "site">, meter: Meter, index: number): Heard[] {
  const { start, has, collectors, clockEvents } = district;
  const heard: Heard[] = [];
  let register = dice.int(200_000, 900_000);
  for (let slot = 0; slot < READINGS_PER_METER; slot += 1) {
    register += dice.int(10, 90);
    const seq = has("restarts") && index === 4 ? slot % 5 : 40 + slot;
    const measured = start + slot * 2 * HOUR + 300 + index * 60;
    const unit = unitAt(meter, measured);
    const count = Math.floor(register / unit);
    const home = meter.homes.find(({ from, until = Infinity }) => from <= measured && measured < until);
    const age = dice.int(0, 20);
    collectors.forEach((collector, place) => {
      if (place !== index % 2 && !(has("echoes") && (slot + index) % 3 === 0)) return;
      const taken_at = measured + dice.int(0, 40);
      const at = taken_at + age * 60;
      const damaged = has("noise") && (slot + 2 * index + place) % 19 === 0;
      const truth = { serial: meter.serial, seq, taken_at, litres: count * unit, premises: home?.premises ?? null };
      const frame = encode(meter.number, seq, age, count, damaged);
      const stamp = at - clockError(clockEvents, collector, at);
      heard.push({ at, collector, line: 0, meter, stamp, frame, damaged, age, count, truth });
    });
  }
  return heard;
}

function siteFiles(meters: Meter[], clockEvents: ClockEvent[]): Record<string, string> {
  const installations = meters.flatMap(({ serial, homes }) =>
    homes.map(({ premises, from, until }) => `${serial},${premises},${iso(from)},${until ? iso(until) : ""}`),
  );
  const updates = meters.flatMap(({ serial, updates }) =>
    updates.map(({ at, kind, version }) => `${iso(at)} ${kind} serial=${serial} version=${version}`),
  );
  const journal = clockEvents.map(({ at, collector, line, by }) => {
    const place = `collector=${collector} line=${line}`;
    return by === undefined ? `${iso(at)} boot ${place}` : `${iso(at)} step ${place} by=${by}`;
  });
  return {
    "meters.csv": text(["serial,firmware", ...meters.map(({ serial, factory }) => `${serial},${factory}`)]),
    "installations.csv": text(["serial,premises,from,until", ...installations]),
    "firmware.log": text(updates.toSorted()),
    "collectors.log": text(journal.toSorted()),
    "deploys.log": "",
    "ingest.log": "",
  };
}

export function drawDistrict(dice: Dice, troubles: readonly Trouble[], meterCount = 5): District {
  const has = (trouble: Trouble) => troubles.includes(trouble);
  const start = dice.int(20_400, 20_700) * DAY;
  const shift = 6 * dice.int(0, 1);
  // Readings are early in even hours and events late in odd ones, so no event falls between two copies of a reading.
  const at = (oddHour: number) => start + (oddHour + shift) * HOUR + 2700;
  const meters = Array.from({ length: meterCount }, (_, index) => drawMeter(dice, index, has, at));
  const collectors = [`c${dice.int(10, 49)}`, `c${dice.int(50, 99)}`];
  const clockEvents = drawClockEvents(dice, has, at, collectors);
  const outline = { start, has, meters, collectors, clockEvents };
  const heard = meters
    .flatMap((meter, index) => broadcast(dice, outline, meter, index))
    .toSorted((a, b) => a.at - b.at);

  for (const collector of collectors) {
    const firstLine = dice.int(950, 990);
    [...clockEvents, ...heard]
      .filter((entry) => entry.collector === collector)
      .toSorted((a, b) => a.at - b.at)
      .forEach((entry, index) => (entry.line = firstLine + index));
  }
  return { ...outline, heard, site: siteFiles(meters, clockEvents) };
}

export function sameReading(a: Reading, b: Reading): boolean {
  return a.serial === b.serial && a.seq === b.seq && Math.abs(a.taken_at - b.taken_at) <= 120;
}

/** The deliveries that the rules keep, taking them in the given order. */
export function keepers(heard: Heard[]): Heard[] {
  const kept: Heard[] = [];
  for (const one of heard) {
    const usable = !one.damaged && one.truth.premises !== null;
    if (usable && !kept.some((other) => sameReading(other.truth, one.truth))) kept.push(one);
  }
  return kept;
}
