import assert from "node:assert/strict";
import type { Random } from "bouts/test";
import { canFollow, later, pointsOf, works, type Person, type Request, type Role, type Shift } from "./policy.ts";

/** A request in the making. Days count from a Monday, and people from 0. At first nothing is in anyone's way. */
export class Team {
  readonly request: Request;
  private readonly random: Random;
  private readonly monday: string;

  constructor(random: Random, { from = 0, days = 5, size = 5 } = {}) {
    this.random = random;
    this.monday = later("2024-01-01", 7 * random.int(0, 200));
    const people = Array.from({ length: size }, (_, index): Person => {
      return { id: `${random.word(4)}-${index}`, level: "engineer", services: ["api"], max_points: 30, leave: [] };
    });
    const lists = { apart: [], holidays: [], pins: [], history: [] };
    this.request = { start: this.date(from), days, services: ["api"], people, ...lists };
  }

  date(day: number): string {
    return later(this.monday, day);
  }

  person(index: number): Person {
    const person = this.request.people[index];
    assert.ok(person);
    return person;
  }

  set(index: number, fields: Partial<Person>): this {
    Object.assign(this.person(index), fields);
    return this;
  }

  away(first: number, last: number, ...people: number[]): this {
    for (const index of people) this.person(index).leave.push([this.date(first), this.date(last)]);
    return this;
  }

  pin(index: number, role: Role, ...days: number[]): this {
    for (const day of days) this.request.pins.push({ date: this.date(day), role, person: this.person(index).id });
    return this;
  }

  holidays(...days: number[]): this {
    this.request.holidays = days.map((day) => this.date(day));
    return this;
  }

  /** Sets the history. A number past the end of the team is someone who has left. */
  after(...pairs: [number, number][]): this {
    const id = (index: number): string => this.request.people[index]?.id ?? `left-${index}`;
    this.request.history = pairs.map(([primary, secondary], index) => {
      return { date: later(this.request.start, index - pairs.length), primary: id(primary), secondary: id(secondary) };
    });
    return this;
  }

  /** Draws a rota that keeps the rules, then closes the request in around it, so that it is tight but can be met. */
  tighten({ history = 0, leave = 0, pins = 0, apart = 0, sparePoints = 30 }): this {
    const { random, request } = this;
    const drawn = this.draw(later(request.start, -history), history + request.days);
    const rota = drawn.slice(history);
    request.history = drawn.slice(0, history);
    for (const person of request.people) {
      person.max_points = pointsOf(request, rota, person.id) + sparePoints;
      const free = rota.filter((shift, index) => !works(shift, person.id) && !works(rota[index - 1], person.id));
      person.leave = random.shuffle(free).slice(0, leave).map(({ date }) => [date, date]);
    }
    for (const shift of random.shuffle(rota).slice(0, pins)) {
      const role = random.pick(["primary", "secondary"] as const);
      request.pins.push({ date: shift.date, role, person: shift[role] });
    }
    const strangers = this.pairs().filter((pair) => !rota.some((shift) => pair.every((id) => works(shift, id))));
    request.apart = random.shuffle(strangers).slice(0, apart);
    return this;
  }

  private pairs(): [string, string][] {
    const { people } = this.request;
    const canBack = (primary: Person, secondary: Person): boolean =>
      primary !== secondary &&
      primary.level !== "trainee" &&
      (secondary.level !== "trainee" || primary.level === "senior");
    return people.flatMap((a) => people.filter((b) => canBack(a, b)).map((b): [string, string] => [a.id, b.id]));
  }

  private draw(start: string, days: number): Shift[] {
    const shifts: Shift[] = [];
    while (shifts.length < days) {
      const date = later(start, shifts.length);
      const options = this.pairs().map(([primary, secondary]) => ({ date, primary, secondary }));
      const next = this.random.shuffle(options).find((shift) => canFollow(shifts, shift));
      if (next) shifts.push(next);
      else shifts.length = 0;
    }
    return shifts;
  }
}
