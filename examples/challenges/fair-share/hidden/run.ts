import assert from "node:assert/strict";
import type { Submission } from "bouts/test";
import type { Arrival, Traffic } from "./traffic.ts";

/** `sent` is the tick at which the vendor accepted the request, or Infinity. */
type Outcome = Arrival & { sent: number };

const WINDOW = 10;
const LONGEST_WAIT = 40;

/** Runs the traffic and checks the three rules. */
export async function run(submission: Submission, traffic: Traffic): Promise<Run> {
  const { tenants, weights, arrivals, limits, outage } = traffic;
  const vendor = await submission.driver("vendor.py");
  const sends = await vendor.call<[number, number][]>(
    "simulate",
    Object.fromEntries(tenants.map((tenant, index) => [tenant, weights[index]])),
    arrivals.map(({ tick, tenant, cost, interactive, deadline }) => [tick, tenant, cost, interactive, deadline]),
    limits,
    outage,
  );
  const outcomes = arrivals.map((arrival) => ({ ...arrival, sent: Infinity }));
  const accepted = limits.map(() => 0);
  let [refusedAt, previous] = [Infinity, 0];
  for (const [tick, id] of sends) {
    const outcome = outcomes[id];
    assert.ok(Number.isInteger(tick) && tick >= previous);
    assert.ok(outcome?.sent === Infinity && outcome.tick <= tick && tick <= (outcome.deadline ?? Infinity));
    previous = tick;
    if (tick >= outage[0] && tick < outage[1]) {
      refusedAt = Math.min(refusedAt, tick);
      assert.equal(tick, refusedAt);
    } else {
      outcome.sent = tick;
      accepted[tick] = (accepted[tick] ?? 0) + outcome.cost;
      assert.ok(sum(accepted.slice(Math.max(0, tick - WINDOW + 1), tick + 1)) <= (limits[tick] ?? 0));
    }
  }
  return new Run(traffic, outcomes);
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const units = (outcomes: Outcome[], from: number, ticks: number): number =>
  sum(outcomes.filter(({ sent }) => sent >= from && sent < from + ticks).map(({ cost }) => cost));

/** The stated outcomes. Each test's traffic keeps requests waiting throughout the spans that it asks about. */
class Run {
  readonly #traffic: Traffic;
  readonly #outcomes: Outcome[];

  constructor(traffic: Traffic, outcomes: Outcome[]) {
    this.#traffic = traffic;
    this.#outcomes = outcomes;
  }

  wastesNothing(from = 0, to = this.#traffic.limits.length): this {
    for (let start = from; start + 100 <= to; start += 7) {
      assert.ok(units(this.#outcomes, start, 100) >= 8.5 * (this.#traffic.limits[start] ?? NaN));
    }
    return this;
  }

  sharesFairly(tenants: number[], from = 0): this {
    const { limits, weights } = this.#traffic;
    for (let start = from; start + 200 <= limits.length; start += 13) {
      const shares = tenants.map((tenant) => units(this.#of(tenant), start, 200) / (weights[tenant] ?? NaN));
      assert.ok(Math.min(...shares) > 0 && Math.min(...shares) >= 0.8 * Math.max(...shares));
    }
    return this;
  }

  servesPromptly(tenant: number, interactive?: boolean): this {
    const stream = this.#of(tenant, interactive);
    assert.ok(stream.length > 0 && stream.every(({ tick, sent }) => sent - tick <= LONGEST_WAIT));
    return this;
  }

  keepsBulkMoving(tenant: number, from = 0): this {
    for (let start = from; start + 200 <= this.#traffic.limits.length; start += 13) {
      const bulk = units(this.#of(tenant, false), start, 200);
      assert.ok(bulk > 0 && bulk >= 0.1 * units(this.#of(tenant), start, 200));
    }
    return this;
  }

  passesNobodyOver(tenant: number): this {
    const end = this.#traffic.limits.length;
    const stream = this.#of(tenant, false);
    const firstSent = this.#traffic.limits.map(() => Infinity);
    for (const { tick, sent } of stream) firstSent[tick] = Math.min(firstSent[tick] ?? Infinity, sent);
    for (const { tick, sent } of stream) {
      assert.ok(Math.min(sent, end) <= Math.min(...firstSent.slice(tick + 1)) + LONGEST_WAIT);
    }
    return this;
  }

  losesNothing(): this {
    assert.ok(this.#outcomes.every(({ sent, deadline }) => deadline !== null || sent < Infinity));
    return this;
  }

  #of(tenant: number, interactive?: boolean): Outcome[] {
    return this.#outcomes.filter(
      (outcome) =>
        outcome.tenant === this.#traffic.tenants[tenant] &&
        outcome.interactive === (interactive ?? outcome.interactive),
    );
  }
}
