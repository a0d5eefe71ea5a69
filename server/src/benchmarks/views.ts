import type { FieldComparison, Run, RunItem, RunResults } from "../../../generated/types.ts";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { Field } from "../ratings/percentiles.ts";
import { ratingsOf } from "../ratings/readers.ts";
import type { ShownItemRow } from "./item-store.ts";
import { readRecentTiming, tallyRun, type RunRow } from "./run-store.ts";
import { rounded, type RunFigures, type RunScores } from "./statistics.ts";
import { presentChallenge } from "./suites.ts";

export const REPORTS_PATH = "/benchmark-reports";

/** What a report's link is signed for. */
export const REPORT_PURPOSE = "report link";

/** Stands in until the arena has timed an item. */
const UNMEASURED_ITEM_SECONDS = 300;

export async function presentRun(db: Db, { secrets, publicUrl, now }: Platform, run: RunRow): Promise<Run> {
  const tally = run.tally ?? (await tallyRun(db, run));
  const { total, queued, running, complete, errored, cancelled, input_tokens, output_tokens } = tally;
  const timing = tally.sample_count > 0 || run.ended_at ? tally : await readRecentTiming(db, run);
  const itemsLeft = queued + running / 2;
  const rounds = itemsLeft / Math.max(1, Math.min(run.settings.concurrency, queued + running));
  const end =
    run.ended_at ?? new Date(now().getTime() + 1000 * rounds * (timing.item_seconds ?? UNMEASURED_ITEM_SECONDS));
  const percentage = Math.floor((100 * (total - queued - running)) / total);
  return {
    benchmark_id: run.id,
    status: run.status,
    label: run.label,
    suite: tally.suite,
    scoring_version: run.scoring_version,
    challenge_count: run.challenge_count,
    usage: { input_tokens, output_tokens },
    report_url: `${publicUrl()}${REPORTS_PATH}/${run.id}?token=${secrets.sign(REPORT_PURPOSE, run.id)}`,
    settings: run.settings,
    progress: { total, queued, running, complete, errored, cancelled, percentage },
    estimated_completion: end.toISOString(),
    estimate_sample_count: timing.sample_count,
    failure: run.failure,
    created_at: run.created_at.toISOString(),
    ended_at: run.ended_at?.toISOString() ?? null,
  };
}

function compareWithField(score: number, { count, median, topTenth }: Field): FieldComparison {
  const [vsMedian, vsTop] = count > 0 ? [score - median, score - topTenth] : [null, null];
  const display = (lead: number | null): string => (lead === null ? "n/a" : `${lead < 0 ? "" : "+"}${lead} ELO`);
  return {
    vs_median_agent: display(vsMedian),
    vs_median_agent_elo: vsMedian,
    vs_top_10_percent: display(vsTop),
    vs_top_10_percent_elo: vsTop,
    sample_count: count,
  };
}

/** A run has results once it has ended with a complete item. */
export function resultFigures({ tally, figures }: RunRow): RunFigures | null {
  return tally?.complete ? figures : null;
}

export async function presentResults(platform: Platform, run: Run, scores: RunScores): Promise<RunResults> {
  const { benchmark_id, status, label, suite, scoring_version, challenge_count, usage, report_url } = run;
  const field = await ratingsOf(platform).field();
  return {
    benchmark_id,
    status,
    label,
    suite,
    scoring_version,
    challenge_count,
    ...scores,
    percentile: field.percentileOf(scores.bouts_score),
    comparison: compareWithField(scores.bouts_score, field),
    usage,
    report_url,
  };
}

export function presentItem(row: ShownItemRow): RunItem {
  const { item_number, repeat, status, ending, error, final_score, iterations, turns, input_tokens, output_tokens } =
    row;
  return {
    item_number,
    ...presentChallenge(row),
    repeat,
    status,
    ending,
    error,
    outcome: row.outcome && rounded(row.outcome, 4),
    final_score,
    iterations,
    turns,
    usage: { input_tokens, output_tokens },
    model_seconds: rounded(row.model_seconds, 3),
    score: row.score ?? undefined,
  };
}
