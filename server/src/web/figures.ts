// How values read on a page. Every template has these as `it.show`.

export const DASH = "–";

const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function number(value: number | null | undefined): string {
  return value === null || value === undefined ? DASH : decimals.format(value);
}

/** A share from 0 to 1. */
export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? DASH : `${number(share * 100)}%`;
}

export function signed(change: number): string {
  return `${change > 0 ? "+" : change < 0 ? "−" : ""}${number(Math.abs(change))}`;
}

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function day(time: string | number | Date): string {
  return days.format(new Date(time));
}

/** `open_ended_strategy` reads "Open-ended strategy". */
export function label(name: string): string {
  const words = name.replaceAll("_", " ").replaceAll(/\b(long|non|open|self) /g, "$1-");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
