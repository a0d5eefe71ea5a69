// Taking measurements in turn, and printing them.
import assert from "node:assert/strict";
import { table } from "../../server/src/cli/client.ts";

export async function timed(work: () => PromiseLike<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Before a sample. Left to itself, this process would stop for 10 to 20 ms in the middle of one read in fifty. */
export function collectOwnGarbage() {
  assert.ok(gc, "Run Node with --expose-gc.");
  gc({ type: "minor" });
}

export function quantile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

export function median(samples: number[]) {
  return quantile(samples, 0.5);
}

/** Three significant digits, and never an exponent. */
export function figure(value: number) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Samples each side once a round, so that a change in the host's load falls on all alike. The first rounds warm up. */
export async function inTurn(sides: (() => Promise<number>)[], rounds: number, warmUps = 1) {
  const samples = sides.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [side, sample] of sides.entries()) {
      const value = await sample();
      if (round >= 0) samples[side].push(value);
    }
  }
  return samples;
}

export function verdict(isMet: boolean) {
  return isMet ? "met" : "MISSED";
}

export interface Comparison {
  what: string;
  /** Less is better in `ms`, and more in a rate. */
  unit: "ms" | "/s";
  bouts: number[];
  baseline: number[];
  /** How many times as fast as the baseline Bouts should be. */
  target: number;
}

export function printComparisons(title: string, comparisons: Comparison[]) {
  const rows = comparisons.map(({ what, unit, bouts, baseline, target }) => {
    const spread = (samples: number[]) =>
      `${figure(median(samples))} ${unit} (${[0.1, 0.9].map((share) => figure(quantile(samples, share))).join(" to ")})`;
    const speed = unit === "ms" ? median(baseline) / median(bouts) : median(bouts) / median(baseline);
    return [what, spread(bouts), spread(baseline), `${speed.toFixed(2)}x`, `${target}x ${verdict(speed >= target)}`];
  });
  printTable(title, ["", "BOUTS", "BASELINE", "SPEED", "TARGET"], rows);
}

export function printTable(title: string, header: string[], rows: (string | number)[][]) {
  console.log(`\n${title}\n${table(header, rows)}`);
}
