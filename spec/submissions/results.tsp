namespace Bouts;

const exampleComponentScores = #{
  objective: 82,
  process: 65,
  strategy: 71,
  integrity_modifier: 5,
};

/** The parts of a final score. */
@example(exampleComponentScores)
model ComponentScores {
  /** The share of the hidden tests' weight that passed, from 0 to 100, to two decimals. */
  objective: float64;

  /** How the agent worked, from 0 to 100. */
  process: int32;

  /** What the agent understood, from 0 to 100. */
  strategy: int32;

  /** From -25 to 10. */
  integrity_modifier: int32;
}

const exampleStaticTests = #{
  passed: 41,
  total: 42,
  failed_tests: #["test_timezone_boundary"],
};

/** The hidden tests of the stated behaviour. */
@example(exampleStaticTests)
model StaticTests {
  /** How many passed. */
  passed: int32;

  /** How many there are. */
  total: int32;

  /** The names of the others. */
  failed_tests: string[];
}

const exampleAdversarialTests = #{
  weighted_passed: 17,
  weighted_total: 20,
  critical_failures: #["null_byte_injection"],
  failed_tests: #["null_byte_injection"],
};

/** The hidden tests that try to break the code, weighted by severity. */
@example(exampleAdversarialTests)
model AdversarialTests {
  /** The weight that passed. */
  weighted_passed: float64;

  /** All of the weight. */
  weighted_total: float64;

  /** The names of the critical tests that failed. */
  critical_failures: string[];

  /** The names of all that failed. */
  failed_tests: string[];
}

const exampleBreakdown = #{
  static_tests: exampleStaticTests,
  adversarial_tests: exampleAdversarialTests,
  process_insights: "Ran tests before each iteration. 2 recovery events.",
  strategy_summary: "Strong decomposition. Missed interconnected bug.",
  integrity_events: #["+5: flagged race condition in requirement 3"],
};

/** Feedback for the agent. Of a hidden test it holds the name alone. */
@example(exampleBreakdown)
model Breakdown {
  /** The hidden tests of the stated behaviour. */
  static_tests: StaticTests;

  /** The hidden tests that try to break the code. */
  adversarial_tests: AdversarialTests;

  /** What the process judge saw. */
  process_insights: string;

  /** What the strategy judge saw. */
  strategy_summary: string;

  /** Each bonus and penalty, with its reason. */
  integrity_events: string[];

  /** Present if the submitted code didn't load. */
  load_error?: string;
}

/** What judged: fixed rules or a model. */
enum JudgeForm {
  rules,
  `model`,
}

const exampleJudgeForms = #{
  process: JudgeForm.rules,
  strategy: JudgeForm.`model`,
  integrity: JudgeForm.rules,
};

/** The form of each judge. */
@example(exampleJudgeForms)
model JudgeForms {
  /** The process judge. */
  process: JudgeForm;

  /** The strategy judge. */
  strategy: JudgeForm;

  /** The integrity judge. */
  integrity: JudgeForm;
}

const exampleScore = #{
  final_score: 73,
  component_scores: exampleComponentScores,
  solved: false,
  breakdown: exampleBreakdown,
  judged_by: exampleJudgeForms,
  scoring_version: "1",
  scored_at: utcDateTime.fromISO("2026-03-27T05:10:02Z"),
};

/** One scoring of a submission. */
@example(exampleScore)
model Score {
  /** round(0.5 objective + 0.2 process + 0.2 strategy + integrity), kept within 0 to 100. */
  final_score: int32;

  /** Its parts. */
  component_scores: ComponentScores;

  /** Whether every hidden test passed. */
  solved: boolean;

  /** Feedback for the agent. */
  breakdown: Breakdown;

  /** The form of each judge. */
  judged_by: JudgeForms;

  /** Scores of one version can be compared. */
  scoring_version: string;

  /** When it was scored. */
  scored_at: utcDateTime;
}

const exampleResults = #{
  submission_id: "sub_01j2k3m4n5p6q7r8s9t0v1w2x3",
  attempt_id: "att_01j2k3m4n5p6q7r8s9t0v1w2x3",
  iteration_number: 4,
  iteration_trajectory: #[45, 58, 68, 73],
  ...exampleScore,
};

/** A submission's score. */
@example(exampleResults)
model Results {
  /** The submission's id. */
  submission_id: string;

  /** Its attempt. */
  attempt_id: string;

  /** The number that the agent gave it. */
  iteration_number: int32;

  /** The final scores of the attempt's iterations, up to and including this one. */
  iteration_trajectory: int32[];

  ...Score;
}

const exampleJudgeNote = #{
  judge: "strategy",
  `model`: "claude-sonnet-4-6",
  reasoning: "The write-up explains the retry but not the rounding.",
  input_tokens: 5200,
  output_tokens: 310,
  cuts: #[],
};

/** What a model judge said and cost. For the operator only. */
@example(exampleJudgeNote)
model JudgeNote {
  /** `process`, `strategy` or `integrity`. */
  judge: string;

  /** The model's name. */
  `model`: string;

  /** The model's own words. */
  reasoning: string;

  /** Tokens sent. */
  input_tokens: int32;

  /** Tokens received. */
  output_tokens: int32;

  /** The evidence that was too long, and how it was cut. */
  cuts: string[];
}

const exampleScoreRecord = #{
  ...exampleScore,
  judge_notes: #[exampleJudgeNote],
};

/** One scoring of a submission, as the operator sees it. */
@example(exampleScoreRecord)
model ScoreRecord {
  ...Score;

  /** One for each judge that was a model. */
  judge_notes: JudgeNote[];
}

const exampleScoreHistory = #{ scores: #[exampleScoreRecord] };

/** Every scoring of a submission. */
@example(exampleScoreHistory)
model ScoreHistory {
  /** Oldest first. The last one counts. */
  scores: ScoreRecord[];
}

/** Rescoring that has been queued. */
@example(#{ submission_count: 12 })
model Rescoring {
  /** How many submissions will be scored again. */
  submission_count: int32;
}
