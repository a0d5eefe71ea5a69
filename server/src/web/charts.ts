// Charts are SVG placed in percentages, so they fill any width while their text keeps its size.
import { day } from "./figures.ts";
import { render } from "./templates.ts";

export interface Estimate {
  value: number;
  /** Half the width of the value's interval, if it has one. */
  margin?: number;
}

export interface Scale {
  min: number;
  max: number;
  ticks: number[];
}

export interface Bar extends Estimate {
  label: string;
  /** The figure in words, such as "1520 ± 80". */
  text: string;
  /** Drawn in grey, for a figure that isn't firm yet. */
  muted?: boolean;
}

const MOST_STEPS = 4;

/** A scale with a few round ticks that holds every estimate, interval and all. For a fixed one, give its two ends. */
export function scaleFor(estimates: readonly Estimate[]): Scale {
  const ends = estimates.flatMap(({ value, margin = 0 }) => [value - margin, value + margin]);
  const low = ends.length > 0 ? Math.min(...ends) : 0;
  const high = Math.max(low + 1, ...ends);
  const roughStep = (high - low) / MOST_STEPS;
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= roughStep) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
  return { min: first * step, max: last * step, ticks };
}

export const SCORE_SCALE = scaleFor([{ value: 0 }, { value: 100 }]);

/** From 0 to 100. */
function placeOn({ min, max }: Pick<Scale, "min" | "max">, value: number): number {
  const share = max > min ? (value - min) / (max - min) : 0.5;
  return Math.round(Math.min(1, Math.max(0, share)) * 1000) / 10;
}

function placesOn(scale: Scale, { value, margin = 0 }: Estimate): { at: number; low: number; high: number } {
  return { at: placeOn(scale, value), low: placeOn(scale, value - margin), high: placeOn(scale, value + margin) };
}

function ticksOf(scale: Scale): { value: number; at: number }[] {
  return scale.ticks.map((value) => ({ value, at: placeOn(scale, value) }));
}

/**
 * One figure, for a table's cell: a dot in its interval or, where it has none, a bar from the scale's start.
 * Screen readers skip it, so write the figure beside it.
 */
export function bar(estimate: Estimate & Pick<Bar, "muted">, scale: Scale): string {
  return render("/templates/charts/bar", { ...estimate, ...placesOn(scale, estimate), ticks: ticksOf(scale) });
}

/** The ticks' values, for the head or the foot of a column of bars. */
export function axis(scale: Scale): string {
  return render("/templates/charts/axis", { ticks: ticksOf(scale) });
}

/** Labelled bars on one scale. To a screen reader it is a table of the labels and the texts. */
export function barChart(caption: string, bars: readonly Bar[], scale = scaleFor(bars)): string {
  const rows = bars.map((row) => ({ ...row, drawing: bar(row, scale) }));
  return render("/templates/charts/bars", { caption, rows, axis: axis(scale) });
}

/** A line over time, oldest point first, in the band of its intervals. `description` is what a screen reader says. */
export function lineChart(description: string, points: readonly (Estimate & { time: Date })[]): string {
  const scale = scaleFor(points);
  const times = points.map(({ time }) => time.getTime());
  const period = { min: Math.min(...times), max: Math.max(...times) };
  return render("/templates/charts/line", {
    description,
    ticks: ticksOf(scale),
    points: points.map((point) => ({ x: placeOn(period, point.time.getTime()), ...placesOn(scale, point) })),
    days: times.length > 0 ? [...new Set([day(period.min), day(period.max)])] : [],
  });
}
