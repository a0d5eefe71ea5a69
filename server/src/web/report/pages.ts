import type { TranscriptEntry } from "../../../../generated/types.ts";
import { withoutMiddle } from "../../benchmarks/agent/excerpts.ts";
import { listItems, type ShownItemRow } from "../../benchmarks/item-store.ts";
import type { RunRow } from "../../benchmarks/run-store.ts";
import type { RunFigures } from "../../benchmarks/statistics.ts";
import { readTranscripts } from "../../benchmarks/transcript.ts";
import { presentItem, presentResults, presentRun, resultFigures } from "../../benchmarks/views.ts";
import { parseJson } from "../../models/text.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Fit } from "../../ratings/fit.ts";
import { barChart, scaleFor, SCORE_SCALE, type Bar, type Scale } from "../charts.ts";
import * as show from "../figures.ts";
import type { Page } from "../page.ts";

export interface Link {
  token: string;
  from: number;
}

interface Chart {
  title: string;
  html: string;
}

const ITEMS_A_PAGE = 25;

/** The characters of transcript on one page, which its items share equally. */
const PAGE_CHARS = 500_000;

/** Code reads better as itself than inside JSON, so each argument is shown apart. */
function argumentsOf(json: string): [string, string][] {
  const sent = parseJson(json);
  if (typeof sent !== "object" || sent === null) return [["arguments", json]];
  return Object.entries(sent).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
}

/** A message that is longer than its item's whole share of the page is shown as one text, without its middle. */
function shownEntry({ role, text, tool_calls = [], is_error }: TranscriptEntry, maxChars: number): object {
  const whole = [text, ...tool_calls.map((call) => `${call.name} ${call.arguments}`)].join("\n");
  if (whole.length > maxChars) return { role, is_error, text: withoutMiddle(whole, maxChars), calls: [] };
  return {
    role,
    is_error,
    text,
    calls: tool_calls.map((call) => ({ ...call, arguments: argumentsOf(call.arguments) })),
  };
}

async function withTranscripts({ db }: Platform, rows: ShownItemRow[], from: number): Promise<object[]> {
  const length = 2 * Math.floor(PAGE_CHARS / 2 / Math.max(1, rows.length));
  const attemptIds = rows.map((row) => row.attempt_id);
  const parts = await readTranscripts(db, attemptIds, { from, length });
  return rows.map((row, index) => ({
    item: presentItem(row),
    entries: parts[index]?.entries.map((entry) => shownEntry(entry, length)),
    next: parts[index]?.next,
  }));
}

function percentBar(label: string, share: number): Bar {
  return { label, value: 100 * share, text: show.percent(share) };
}

function ratingBar([name, { rating, interval }]: [string, Fit]): Bar {
  const [value, margin] = [Math.round(rating), Math.round(interval)];
  return { label: show.label(name), value, margin, text: `${value} ± ${margin}` };
}

function draw(charts: Record<string, Bar[]>, scale: Scale): Chart[] {
  return Object.entries(charts)
    .filter(([, bars]) => bars.length > 0)
    .map(([title, bars]) => ({ title, html: barChart(title, bars, scale) }));
}

/** Two columns: ratings on one scale, and shares. */
function chartsOf({ scores: { pass_at_k }, fits, charted }: RunFigures): Chart[][] {
  const ratings = {
    "Score by category": fits.category.map(ratingBar),
    "Score by weight class": fits.weight_class.map(ratingBar),
    "Score by format": fits.format.map(ratingBar),
  };
  const shares = {
    "Outcome by challenge, easiest first": charted.map(({ title, outcome }) => percentBar(title, outcome)),
    "Solved within k plays": pass_at_k
      .filter(({ k }) => k <= 5 || k % 10 === 0 || k === pass_at_k.length)
      .map(({ k, rate }) => percentBar(`pass@${k}`, rate)),
  };
  return [draw(ratings, scaleFor(Object.values(ratings).flat())), draw(shares, SCORE_SCALE)];
}

function nameOf({ label, settings }: RunRow): string {
  return label ? `${settings.model} (${label})` : settings.model;
}

export async function runPage(platform: Platform, row: RunRow, { token, from }: Link): Promise<Page> {
  const { db } = platform;
  const [run, items] = await Promise.all([
    presentRun(db, platform, row),
    listItems(db, row.id, { after: from }, ITEMS_A_PAGE).then((rows) => withTranscripts(platform, rows, 0)),
  ]);
  const figures = resultFigures(row);
  const results = figures && (await presentResults(platform, run, figures.scores));
  const charts = figures ? chartsOf(figures) : [];
  const data = { name: nameOf(row), run, results, charts, items, token, from, pageSize: ITEMS_A_PAGE };
  return { template: "/report/run", title: nameOf(row), data };
}

export async function itemPage(
  platform: Platform,
  run: RunRow,
  number: number,
  { token, from }: Link,
): Promise<Page | undefined> {
  const [shown] = await withTranscripts(platform, await listItems(platform.db, run.id, { after: number - 1 }, 1), from);
  const data = { ...shown, name: nameOf(run), token, from };
  return shown && { template: "/report/item", title: `Item ${number} of ${nameOf(run)}`, data };
}
