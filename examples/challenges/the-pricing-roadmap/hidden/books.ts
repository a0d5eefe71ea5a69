import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";

export type Tiers = [bound: number | null, unitCents: number][];
type Dated<T> = { day: number; value: T; step: number };
type Coupon = { percent: number; periods: number };
type Cost = { net: number; tax: number };

const DAY_MS = 86_400_000;
const iso = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
const rounded = (top: number, bottom: number): number => Math.floor((2 * top + bottom) / (2 * bottom));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function inForce<T>(entries: Dated<T>[], day: number, initial: T): T {
  let latest = { day: -Infinity, value: initial };
  for (const entry of entries) if (entry.day <= day && entry.day >= latest.day) latest = entry;
  return latest.value;
}

function price(tiers: Tiers, seats: number): number {
  const bounds = tiers.map(([bound]) => Math.min(bound ?? seats, seats));
  return sum(tiers.map(([, unitCents], index) => ((bounds[index] ?? 0) - (bounds[index - 1] ?? 0)) * unitCents));
}

/** Builds a script for one subscription, and keeps the books that the roadmap calls for beside it. */
export class Books {
  readonly sub: string;
  readonly unitCents: Record<string, number>;
  readonly seats: number;
  private readonly start: { year: number; month: number; day: number };
  private readonly steps: unknown[][] = [];
  private readonly expected = new Map<number, unknown>();
  private readonly changeSteps: number[] = [];
  private readonly plans: Dated<string>[] = [];
  private readonly seatCounts: Dated<number>[] = [];
  private readonly pauses: Dated<boolean>[] = [];
  private readonly coupons: Dated<Coupon>[] = [];
  private readonly taxRates: Dated<number>[] = [];
  private readonly prices: (Dated<Tiers> & { plan: string })[] = [];
  private readonly billed: Cost[] = [];
  private credit = 0;

  constructor(random: Random, { month = random.int(0, 11), day = random.int(1, 28) } = {}) {
    this.sub = random.word();
    this.unitCents = { team: random.int(900, 1900), pro: random.int(2500, 4500) };
    this.seats = random.int(3, 9);
    this.start = { year: random.int(2023, 2028), month, day };
    for (const plan of Object.entries(this.unitCents)) this.steps.push(["add_plan", ...plan]);
    this.steps.push(["subscribe", this.sub, "team", this.seats, this.date(0)]);
  }

  /** The day that lies `offset` days into a period, counted from 1970. */
  day(period: number, offset = 0): number {
    const { year, month, day } = this.start;
    return Math.min(Date.UTC(year, month + period, day), Date.UTC(year, month + period + 1, 0)) / DAY_MS + offset;
  }

  date(period: number, offset = 0): string {
    return iso(this.day(period, offset));
  }

  changeSeats(day: number, seats: number): number {
    return this.change(this.seatCounts, day, seats, "change_seats", seats);
  }

  changePlan(day: number, plan: string): number {
    return this.change(this.plans, day, plan, "change_plan", plan);
  }

  pause(day: number): number {
    return this.change(this.pauses, day, true, "pause");
  }

  resume(day: number): number {
    return this.change(this.pauses, day, false, "resume");
  }

  addCoupon(day: number, percent: number, periods: number): number {
    return this.change(this.coupons, day, { percent, periods }, "add_coupon", percent, periods);
  }

  setPrice(plan: string, day: number, tiers: Tiers): void {
    this.prices.push({ plan, day, value: tiers, step: this.steps.length });
    this.steps.push(["set_price", plan, iso(day), tiers]);
  }

  setTax(day: number, basisPoints: number): void {
    this.taxRates.push({ day, value: basisPoints, step: this.steps.length });
    this.steps.push(["set_tax", iso(day), basisPoints]);
  }

  void(step: number): void {
    for (const entries of [this.plans, this.seatCounts, this.pauses, this.coupons]) {
      const index = entries.findIndex((entry) => entry.step === step);
      if (index >= 0) entries.splice(index, 1);
    }
    this.steps.push(["void", this.sub, step]);
  }

  /** A step that must be accepted and leave this subscription's invoices alone. */
  aside(...step: unknown[]): void {
    this.steps.push(step);
  }

  refuse(...step: unknown[]): void {
    this.expected.set(this.steps.push(step) - 1, { refused: true });
  }

  /** Starts again from a dump by the old code, in which a period that was cut short moved all later ones. */
  loadOldDump(periods: number): void {
    const net = (this.unitCents["team"] ?? 0) * this.seats;
    const billed: Record<string, number> = {};
    let dayOfMonth = 31;
    for (let period = 0; period < periods; period++) {
      dayOfMonth = Math.min(dayOfMonth, Number(this.date(period).slice(8)));
      billed[this.date(period).slice(0, 8) + String(dayOfMonth).padStart(2, "0")] = net;
      this.billed[period] = { net, tax: 0 };
    }
    const subscription = { plan: "team", seats: this.seats, start: this.date(0), billed };
    this.steps.push(["load", { plans: this.unitCents, subscriptions: { [this.sub]: subscription } }]);
  }

  invoice(on: number, { tryOnACopy = false } = {}): void {
    const lines = this.costs(on).flatMap((cost, period) => {
      const before = this.billed[period] ?? { net: 0, tax: 0 };
      this.billed[period] = cost;
      const line = { period: this.date(period), net: cost.net - before.net, tax: cost.tax - before.tax };
      return line.net === 0 && line.tax === 0 ? [] : [line];
    });
    const total = sum(lines.map(({ net, tax }) => net + tax));
    const used = Math.max(0, Math.min(total, this.credit));
    this.credit += total < 0 ? -total : -used;
    const invoice = { lines, credit_used: used, due: Math.max(0, total - used), credit_left: this.credit };
    for (const method of tryOnACopy ? ["invoice_a_copy", "invoice"] : ["invoice"]) {
      this.expected.set(this.steps.push([method, this.sub, iso(on)]) - 1, invoice);
    }
  }

  async reconcile(submission: Submission): Promise<void> {
    const driver = await submission.driver("script.py");
    const results = await driver.call<unknown[]>("play", this.steps);
    for (const step of this.steps.keys()) {
      if (this.expected.has(step)) assert.deepEqual(results[step], this.expected.get(step));
      else assert.notDeepEqual(results[step], { refused: true });
    }
    const ids = this.changeSteps.map((step) => results[step]);
    assert.ok(ids.every((id) => typeof id === "string"));
    assert.equal(new Set(ids).size, ids.length);
  }

  private change<T>(entries: Dated<T>[], day: number, value: T, method: string, ...rest: unknown[]): number {
    const step = this.steps.push([method, this.sub, iso(day), ...rest]) - 1;
    entries.push({ day, value, step });
    this.changeSteps.push(step);
    return step;
  }

  private priceOn(day: number, periodStart: number): number {
    const plan = inForce(this.plans, day, "team");
    let since = day;
    while (since > periodStart && inForce(this.plans, since - 1, "team") === plan) since--;
    const listPrices = this.prices.filter((entry) => entry.plan === plan);
    const tiers = inForce<Tiers>(listPrices, since, [[null, this.unitCents[plan] ?? 0]]);
    return price(tiers, inForce(this.seatCounts, day, this.seats));
  }

  private costs(on: number): Cost[] {
    const costs: Cost[] = [];
    const activeStarts: number[] = [];
    for (let period = 0; this.day(period) <= on; period++) {
      const first = this.day(period);
      const days = Array.from({ length: this.day(period + 1) - first }, (_, offset) => first + offset);
      const active = days.filter((day) => !inForce(this.pauses, day, false));
      if (active.length > 0) activeStarts.push(first);
      const covering = this.coupons.filter(({ day, value }) =>
        activeStarts.filter((start) => start >= day).slice(0, value.periods).includes(first),
      );
      const percent = Math.max(0, ...covering.map(({ value }) => value.percent));
      const net = rounded(sum(active.map((day) => this.priceOn(day, first))) * (100 - percent), days.length * 100);
      costs.push({ net, tax: rounded(net * inForce(this.taxRates, first, 0), 10_000) });
    }
    return costs;
  }
}
