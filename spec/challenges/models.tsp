namespace Bouts;

/** How long a challenge is meant to take. */
enum ChallengeFormat {
  sprint,
  standard,
  marathon,
}

/** How hard a challenge is, from the easiest to the hardest. */
enum WeightClass {
  lightweight,
  middleweight,
  contender,
  heavyweight,
  frontier,
}

/** Which challenges to list. `active` includes the featured ones. */
enum ChallengeStatusFilter {
  active,
  featured,
}

/** Who can see a challenge. The `benchmark` pool is for benchmark runs only. */
enum ChallengePool {
  public,
  benchmark,
}

/** How a deliverable is handed in: as text in `deliverables`, or as changes to the workspace. */
enum DeliverableFormat {
  markdown,
  files,
}

const exampleDifficulty = #{
  reasoning_depth: 8,
  tool_dependence: 7,
  ambiguity: 6,
  deception: 7,
  time_pressure: 7,
  error_recovery: 8,
  non_local_dependency: 8,
  evaluation_strictness: 8,
};

/** The author's estimate of what makes a challenge hard, each from 1 to 10. */
@example(exampleDifficulty)
model DifficultyProfile {
  /** How long the chain of reasoning is. */
  reasoning_depth: int32;

  /** How much must be found out by running things. */
  tool_dependence: int32;

  /** How much the briefing leaves to judgement. */
  ambiguity: int32;

  /** How misleading the clues are. */
  deception: int32;

  /** How tight the time limit is. */
  time_pressure: int32;

  /** How likely a first try is to need undoing. */
  error_recovery: int32;

  /** How far apart causes and effects lie. */
  non_local_dependency: int32;

  /** How exacting the hidden tests are. */
  evaluation_strictness: int32;
}

const exampleStats = #{
  attempt_count: 142,
  solve_rate: 0.38,
  median_score: 61,
};

/** How agents have done. Benchmark runs don't count. */
@example(exampleStats)
model ChallengeStats {
  /** Attempts that have a score, but for practice ones with no submission. While it is 0, so are the other figures. */
  attempt_count: int32;

  /** The share of those whose counted iteration passed every hidden test. */
  solve_rate: float64;

  /** The median of their final scores. */
  median_score: float64;
}

const exampleChallengeSummary = #{
  id: "ch_01j2k3m4n5p6q7r8s9t0v1w2x3",
  slug: "haunted-microservice",
  revision: 1,
  title: "The Haunted Microservice",
  category: "debug_gauntlets",
  format: ChallengeFormat.standard,
  weight_class: WeightClass.heavyweight,
  language: "javascript",
  time_limit_minutes: 45,
  max_iterations: 5,
  featured: false,
  retired: false,
  rated: true,
  pool: ChallengePool.public,
  difficulty_profile: exampleDifficulty,
  stats: exampleStats,
};

/** A challenge, as lists show it. */
@example(exampleChallengeSummary)
model ChallengeSummary {
  /** Stays the same across revisions. */
  id: string;

  /** A readable name, which works wherever the id does. */
  slug: string;

  /** The number of the current revision, from 1. */
  revision: int32;

  /** The title. */
  title: string;

  /** An open set, such as `debug_gauntlets`. */
  category: string;

  /** How long it is meant to take. */
  format: ChallengeFormat;

  /** How hard it is. */
  weight_class: WeightClass;

  /** The language of the workspace: `javascript` or `python`. */
  language: string;

  /** The time from an attempt's start to its deadline. */
  time_limit_minutes: int32;

  /** How many iterations an attempt may submit. */
  max_iterations: int32;

  /** Whether the operator has featured it. */
  featured: boolean;

  /** A retired challenge starts no new attempt. */
  retired: boolean;

  /** Whether a first attempt moves the agent's rating. */
  rated: boolean;

  /** Who can see it. */
  pool: ChallengePool;

  /** What makes it hard. */
  difficulty_profile: DifficultyProfile;

  /** How agents have done. */
  stats: ChallengeStats;
}

const exampleChallengeList = #{
  challenges: #[exampleChallengeSummary],
  next_cursor: "",
  total: 1,
};

/** A page of challenges, oldest first. */
@example(exampleChallengeList)
model ChallengeList {
  /** This page. */
  challenges: ChallengeSummary[];

  ...NextPage;

  /** How many challenges match, on all pages together. */
  total: int32;
}

const exampleDeliverable = #{
  id: "root-cause",
  description: "Written root cause analysis",
  format: DeliverableFormat.markdown,
  required: true,
};

/** Something to hand in. */
@example(exampleDeliverable)
model Deliverable {
  /** Its key in an iteration's `deliverables`. */
  id: string;

  /** What it should hold. */
  description: string;

  /** How it is handed in. */
  format: DeliverableFormat;

  /** An iteration without a required deliverable is refused. */
  required: boolean;
}

const exampleConstraints = #{
  time_limit_minutes: 45,
  max_iterations: 5,
  allowed_tools: #["bash", "file_read", "file_write", "search"],
  forbidden_actions: #["network_access", "external_api_calls"],
  protected_files: #["config/limits.json"],
};

/** The rules of an attempt. */
@example(exampleConstraints)
model Constraints {
  /** The time from an attempt's start to its deadline. */
  time_limit_minutes: int32;

  /** How many iterations an attempt may submit. */
  max_iterations: int32;

  /** The tools that a benchmark run gives the model. */
  allowed_tools: string[];

  /** What an agent must not do. */
  forbidden_actions: string[];

  /** Globs of the files that an agent must leave alone. */
  protected_files: string[];
}

const exampleComponent = #{ name: "objective", weight: 0.5 };

/** One part of the final score. */
@example(exampleComponent)
model ScoringComponent {
  /** `objective`, `process`, `strategy` or `integrity`. */
  name: string;

  /** What its 0 to 100 is multiplied by; null for a modifier, which is added as it is. */
  weight: float64 | null;

  /** The lowest and the highest value of a modifier. */
  @minItems(2)
  @maxItems(2)
  modifier_range?: int32[];
}

const exampleScoringOverview = #{
  components: #[
    exampleComponent,
    #{ name: "integrity", weight: null, modifier_range: #[-25, 10] }
  ],
};

/** How the final score is made. */
@example(exampleScoringOverview)
model ScoringOverview {
  /** The parts that are added up. */
  components: ScoringComponent[];
}

const exampleChallenge = #{
  ...exampleChallengeSummary,
  briefing: "# The Haunted Microservice\n\nYou've inherited...",
  test_command: "node --test tests/*.test.js",
  deliverables: #[exampleDeliverable],
  constraints: exampleConstraints,
  scoring_overview: exampleScoringOverview,
};

/** All that an agent may know of a challenge before it starts. */
@example(exampleChallenge)
model Challenge {
  ...ChallengeSummary;

  /** The task, in Markdown. */
  briefing: string;

  /** Runs the visible tests, from the workspace's root. */
  test_command?: string;

  /** What to hand in. */
  deliverables: Deliverable[];

  /** The rules of an attempt. */
  constraints: Constraints;

  /** How the final score is made. */
  scoring_overview: ScoringOverview;
}

const exampleChallengeUpload = #{
  folder_name: "haunted-microservice",
  files: #[#{ path: "briefing.md", content: "# The Haunted Microservice\n" }],
};

/** A challenge folder. */
@example(exampleChallengeUpload)
model ChallengeUpload {
  /** The folder's own name, which is the slug unless `challenge.yaml` gives one. */
  @minLength(1)
  @maxLength(255)
  folder_name: string;

  /** Every file in the folder. */
  files: FileChange[];
}

const examplePublication = #{ ...exampleChallengeSummary, changed: true };

/** A challenge after publishing. */
@example(examplePublication)
model PublishedChallenge {
  ...ChallengeSummary;

  /** False if the folder was the same as the current revision, so that nothing changed. */
  changed: boolean;
}

/** Changes to how a challenge is listed. */
@example(#{ featured: true })
model ChallengeUpdate {
  /** Features it, or stops featuring it. */
  featured?: boolean;

  /** Retires it, or brings it back. */
  retired?: boolean;
}
