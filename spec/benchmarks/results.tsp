using OpenAPI;

namespace Bouts;

const exampleGroupScores = #{ debug_gauntlets: 1920 };

/** The rating fit over each group of challenges that was played, by the group's name. */
@example(exampleGroupScores)
model GroupScores {
  ...Record<int32>;
}

const exampleSummaryStats = #{
  challenges_attempted: 16,
  challenges_completed: 15,
  challenges_solved: 9,
  average_score: 76.3,
  median_score: 78,
  adversarial_pass_rate: 0.71,
  adversarial_sample_count: 16,
};

/** Plain figures over the complete items. */
@example(exampleSummaryStats)
model SummaryStats {
  /** Challenges with a complete item. */
  challenges_attempted: int32;

  /** Challenges with a scored iteration. */
  challenges_completed: int32;

  /** Challenges with an item that passed every hidden test. */
  challenges_solved: int32;

  /** The mean final score. An item with no submission scores 0. */
  average_score: float64;

  /** The median final score. */
  median_score: int32;

  /** The share of the adversarial tests' weight that passed. An item with no submission passes none. */
  adversarial_pass_rate: float64;

  /** How many of the items have adversarial tests. */
  adversarial_sample_count: int32;
}

const exampleFieldComparison = #{
  vs_median_agent: "+28 ELO",
  vs_median_agent_elo: 28,
  vs_top_10_percent: "-85 ELO",
  vs_top_10_percent_elo: -85,
  sample_count: 40,
};

/** A run's score beside the leaderboard's established agents, as they stand now. */
@example(exampleFieldComparison)
model FieldComparison {
  /** For display. `n/a` if there is no such agent. */
  vs_median_agent: string;

  /** The score less the median rating. */
  vs_median_agent_elo: int32 | null;

  /** For display. `n/a` if there is no such agent. */
  vs_top_10_percent: string;

  /** The score less the rating that the top tenth reach. */
  vs_top_10_percent_elo: int32 | null;

  /** How many agents this and `percentile` rest on. */
  sample_count: int32;
}

const examplePassAtK = #{ k: 1, rate: 0.56 };

/** The chance that at least one of k plays of a challenge passes every hidden test. */
@example(examplePassAtK)
model PassAtK {
  /** From 1 to the run's repeats. */
  k: int32;

  /** The unbiased estimate, averaged over the challenges with at least k plays. */
  rate: float64;
}

/** On which side of a suite's range a model lies. */
enum RangeSide {
  /** Every outcome was perfect. */
  above,

  /** Every outcome was zero. */
  below,
}

const exampleRunResults = #{
  ...exampleAboutTheRun,
  status: RunStatus.complete,
  bouts_score: 1847,
  confidence_interval: 105,
  resolution: 212,
  beyond_range: null,
  coverage: 1,
  partial: false,
  percentile: 94,
  category_scores: exampleGroupScores,
  format_scores: #{ standard: 1860 },
  weight_class_scores: #{ heavyweight: 1835 },
  summary_stats: exampleSummaryStats,
  pass_at_k: #[examplePassAtK],
  comparison: exampleFieldComparison,
};

/** What a run measured. */
@example(exampleRunResults)
model RunResults {
  ...AboutTheRun;

  /** The rating fit over the run's outcomes. Repeats of a challenge are averaged into one. */
  bouts_score: int32;

  /** Half the width of the 95% interval. */
  confidence_interval: int32;

  /** The difference between two separate scores that these challenges would detect four times in five. */
  resolution: int32;

  /** If set, the score is only a bound: use harder or easier challenges. */
  beyond_range: RangeSide | null;

  /** The share of the items that are complete. */
  coverage: float64;

  /** True under 95% coverage. The scores and `pass_at_k` then count the missing items as zero. */
  partial: boolean;

  /** The percentage of established agents that the score is above. 0 if there are none. */
  percentile: int32;

  /** By category. */
  category_scores: GroupScores;

  /** By format. */
  format_scores: GroupScores;

  /** By weight class. */
  weight_class_scores: GroupScores;

  /** Plain figures. */
  summary_stats: SummaryStats;

  /** For each k up to the run's repeats. */
  pass_at_k: PassAtK[];

  /** Beside the leaderboard. */
  comparison: FieldComparison;
}

const exampleComparedRun = #{
  benchmark_id: "bmark_01j2k3m4n5p6q7r8s9t0v1w2x3",
  label: "nightly",
  `model`: "checkpoint-b",
  bouts_score: 1847,
};

/** One side of a comparison. */
@example(exampleComparedRun)
model ComparedRun {
  /** The run's id. */
  benchmark_id: string;

  /** Its label. */
  label: string;

  /** Its model. */
  `model`: string;

  /** Its score over the challenges that both runs completed, at the baseline's challenge ratings. */
  bouts_score: int32;
}

const exampleChallengeChange = #{
  ...exampleSuiteChallenge,
  baseline_outcome: 0.25,
  candidate_outcome: 1,
};

/** A challenge on which two runs' mean outcomes differ. */
@example(exampleChallengeChange)
model ChallengeChange {
  ...PinnedChallenge;

  /** From 0 to 1. */
  baseline_outcome: float64;

  /** From 0 to 1. */
  candidate_outcome: float64;
}

/** What a comparison shows of the candidate. */
enum ComparisonVerdict {
  better,
  worse,

  /** The interval includes zero. */
  no_difference,
}

const exampleRunComparison = #{
  baseline: #{
    benchmark_id: "bmark_01j2k3m4n5p6q7r8s9t0v1w2x2",
    label: "release",
    `model`: "checkpoint-a",
    bouts_score: 1702,
  },
  candidate: exampleComparedRun,
  difference: 145,
  confidence_interval: 96,
  verdict: ComparisonVerdict.better,
  challenges_compared: 16,
  differing_settings: #["model"],
  changes: #[exampleChallengeChange],
};

/** Two runs, paired challenge by challenge. */
@example(exampleRunComparison)
model RunComparison {
  /** The run that is compared with. */
  baseline: ComparedRun;

  /** The run in question. */
  candidate: ComparedRun;

  /** The candidate's score less the baseline's. */
  difference: int32;

  /** Half the width of the difference's 95% interval. */
  confidence_interval: int32;

  /** Which side of zero the whole interval is on. */
  verdict: ComparisonVerdict;

  /** How many challenges both runs completed. */
  challenges_compared: int32;

  /** The names of the settings in which the runs differ. Any of them may be the cause. */
  differing_settings: string[];

  /** The challenges that changed, from the greatest loss to the greatest gain. */
  changes: ChallengeChange[];
}
