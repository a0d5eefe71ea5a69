import type { ComparedRun, Run, RunComparison, RunResults } from "../../../generated/types.ts";
import { table } from "./client.ts";

// How runs read in a terminal.

const BEYOND_RANGE = {
  above: "Every outcome was perfect, so the score is only a lower bound.",
  below: "Every outcome was zero, so the score is only an upper bound.",
};

const VERDICTS = {
  better: "The candidate is better.",
  worse: "The candidate is worse.",
  no_difference: "No difference is shown: the interval includes zero.",
};

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function nameOf({ model, label }: Pick<ComparedRun, "model" | "label">): string {
  return label ? `${model} (${label})` : model;
}

export function describeProgress({ progress: { total, complete, errored } }: Run): string {
  return `${complete} of ${total} items complete${errored > 0 ? `, ${errored} errored` : ""}`;
}

function resultRows(results: RunResults): (string | number)[][] {
  const { summary_stats: stats, comparison } = results;
  const field = `${results.percentile}; ${comparison.vs_median_agent} on the median, ${comparison.vs_top_10_percent} on the top tenth`;
  return [
    ["Bouts score", `${results.bouts_score} ±${results.confidence_interval}`],
    ["Solved", `${stats.challenges_solved} of ${results.challenge_count}`],
    ["pass@k", results.pass_at_k.map(({ k, rate }) => `${k}: ${percent(rate)}`).join(", ")],
    ["Final score", `mean ${stats.average_score}, median ${stats.median_score}`],
    ["Percentile", comparison.sample_count > 0 ? field : "-"],
    [
      "Categories",
      Object.entries(results.category_scores)
        .map((entry) => entry.join(" "))
        .join(", "),
    ],
  ];
}

export function describeRun(run: Run & { results?: RunResults }): string {
  const { benchmark_id: id, results, usage } = run;
  const summary = table(
    ["Run", id],
    [
      ["Model", nameOf({ model: run.settings.model, label: run.label })],
      ["Suite", run.suite ?? "-"],
      ["Status", `${run.status}: ${describeProgress(run)}`],
      [run.ended_at ? "Ended" : "Should end", run.estimated_completion],
      ...(results ? resultRows(results) : []),
      ["Tokens", `${usage.input_tokens} in, ${usage.output_tokens} out`],
      ["Report", run.report_url],
    ],
  );
  const canRetry = run.ended_at !== null && run.status !== "cancelled" && run.progress.errored > 0;
  const notes = [
    run.failure,
    results?.partial &&
      `The result is partial: ${percent(results.coverage)} coverage, with missing items counted as zero.`,
    results?.beyond_range && BEYOND_RANGE[results.beyond_range],
    canRetry && `To play the errored items again: bouts bench retry ${id}`,
  ];
  return [summary, ...notes].filter(Boolean).join("\n");
}

export function describeRuns(runs: Run[]): string {
  return table(
    ["ID", "MODEL", "LABEL", "SUITE", "STATUS", "PROGRESS", "STARTED"],
    runs.map((run) => [
      run.benchmark_id,
      run.settings.model,
      run.label || "-",
      run.suite ?? "-",
      run.status,
      describeProgress(run),
      run.created_at,
    ]),
  );
}

export function describeComparison({ baseline, candidate, difference, changes, ...comparison }: RunComparison): string {
  const interval = `±${comparison.confidence_interval} over ${comparison.challenges_compared} challenges`;
  const summary = table(
    ["Baseline", `${baseline.bouts_score} ${nameOf(baseline)}`],
    [
      ["Candidate", `${candidate.bouts_score} ${nameOf(candidate)}`],
      ["Difference", `${difference > 0 ? "+" : ""}${difference} ${interval}`],
      ["Settings that differ", comparison.differing_settings.join(", ") || "-"],
    ],
  );
  const rows = changes.map((change) => [
    change.slug,
    percent(change.baseline_outcome),
    percent(change.candidate_outcome),
  ]);
  const changed = rows.length > 0 ? table(["CHANGED", "BASELINE", "CANDIDATE"], rows) : "No challenge changed.";
  return `${summary}\n${VERDICTS[comparison.verdict]}\n\n${changed}`;
}
