import assert from "node:assert/strict";
import type { Submission } from "bouts/test";

export type Role = "primary" | "secondary";
export type Shift = { date: string; primary: string; secondary: string };
export type Person = { id: string; level: string; services: string[]; max_points: number; leave: [string, string][] };
export interface Request {
  start: string;
  days: number;
  services: string[];
  people: Person[];
  apart: string[][];
  holidays: string[];
  pins: { date: string; role: Role; person: string }[];
  history: Shift[];
}

export const later = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export const works = (shift: Shift | undefined, id: string): boolean =>
  shift?.primary === id || shift?.secondary === id;

/** Counted from Monday, so that 5 and 6 are the weekend. */
const weekday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export function pointsOf(request: Request, rota: Shift[], id: string): number {
  const worth = ({ date }: Shift): number => (weekday(date) >= 5 || request.holidays.includes(date) ? 2 : 1);
  return rota.filter((shift) => works(shift, id)).reduce((total, shift) => total + worth(shift), 0);
}

/** Rules 6 to 9, for a shift that comes straight after `earlier`. */
export function canFollow(earlier: Shift[], shift: Shift): boolean {
  const day = weekday(shift.date);
  const previous = earlier.at(-1);
  const samePrimary = previous?.primary === shift.primary;
  if (previous && (day === 6 ? !samePrimary || previous.secondary !== shift.secondary : samePrimary)) return false;
  const lastWeekend = day >= 5 ? [earlier.at(-day - 1), earlier.at(-day - 2)] : [];
  return [shift.primary, shift.secondary].every(
    (id) => ![1, 2, 3].every((back) => works(earlier.at(-back), id)) && !lastWeekend.some((it) => works(it, id)),
  );
}

function assertStaffed(request: Request, { date, primary, secondary }: Shift): void {
  const [first, second] = [primary, secondary].map((id) => request.people.find((person) => person.id === id));
  assert.ok(first && second && first !== second);
  assert.ok([...first.leave, ...second.leave].every(([from, to]) => later(date, 1) < from || date > to));
  assert.ok(first.level !== "trainee" && (second.level !== "trainee" || first.level === "senior"));
  assert.ok(request.services.every((service) => [...first.services, ...second.services].includes(service)));
  assert.ok(!request.apart.some((pair) => pair.includes(primary) && pair.includes(secondary)));
}

export async function assertPlanned(submission: Submission, request: Request): Promise<void> {
  const planner = await submission.load("rota/planner.py");
  const { value: rota, args } = await planner.observe<Shift[]>("build_rota", request);
  assert.deepEqual(args, [request]);
  assert.equal(rota.length, request.days);
  rota.forEach((shift, index) => {
    assert.equal(shift.date, later(request.start, index));
    assertStaffed(request, shift);
    assert.ok(canFollow([...request.history, ...rota.slice(0, index)], shift));
  });
  assert.ok(request.people.every(({ id, max_points }) => pointsOf(request, rota, id) <= max_points));
  assert.ok(request.pins.every((pin) => rota.find(({ date }) => date === pin.date)?.[pin.role] === pin.person));
}

export async function assertImpossible(submission: Submission, request: Request): Promise<void> {
  const planner = await submission.load("rota/planner.py");
  await assert.rejects(planner.call("build_rota", request), { name: "NoRota" });
}
