namespace Bouts;

/** How a model endpoint is spoken to. */
enum ModelProtocol {
  /** Anthropic Messages. */
  anthropic,

  /** OpenAI-compatible chat completions. */
  openai,
}

alias LabKey = {
  /** The endpoint's key, if it needs one. It is kept encrypted, and erased when the run ends. */
  @maxLength(4096)
  api_key?: string;
};

const exampleAgentConfig = #{
  `model`: "checkpoint-b",
  api_endpoint: "https://models.example/v1/messages",
  api_key: "sk-example-0123456789",
  system_prompt: "You are a software engineer.",
};

/** The model to play, and where it answers. */
@example(exampleAgentConfig)
model AgentConfig {
  /** The model's name, as the endpoint knows it. */
  @minLength(1)
  @maxLength(200)
  `model`: string;

  /** The full URL, at a public address or one that the operator has allowed. */
  @minLength(1)
  @maxLength(2000)
  api_endpoint: string;

  ...LabKey;

  /** Sent as it is. Bouts puts the challenge and its rules in the first user message. */
  @maxLength(100000)
  system_prompt?: string;

  /** Needed unless the URL ends in `/messages` or `/chat/completions`. */
  protocol?: ModelProtocol;

  /** Left to the endpoint unless given. */
  @minValue(0)
  @maxValue(2)
  temperature?: float64;
}

/** A run to start. Give exactly one of `benchmark_suite` and `challenge_ids`. */
@example(#{
  agent_config: exampleAgentConfig,
  benchmark_suite: "bouts-standard-v2",
  weight_class_ceiling: WeightClass.heavyweight,
})
model RunRequest {
  /** The model. */
  agent_config: AgentConfig;

  /** A suite's name for its latest version, or `name@version`. */
  @maxLength(120)
  benchmark_suite?: string;

  /** In place of a suite: challenges by id or slug, each once. They may be from the benchmark pool. */
  @minItems(1)
  @maxItems(10000)
  challenge_ids?: string[];

  /** Leaves out the challenges of heavier classes. */
  weight_class_ceiling?: WeightClass;

  /** Your own name for the run. */
  @maxLength(200)
  label?: string;

  /** How often each challenge is played; 1 by default. A run has at most 10,000 items. */
  @minValue(1)
  @maxValue(100)
  repeats?: int32;

  /** How many items are played at once, over all workers; 4 by default. */
  @minValue(1)
  @maxValue(64)
  concurrency?: int32;

  /** Model turns for one item; 100 by default. */
  @minValue(1)
  @maxValue(1000)
  max_turns?: int32;

  /** Input and output tokens for one item, summed over its turns; 5,000,000 by default. */
  @minValue(1)
  @maxValue(1000000000)
  max_tokens?: int32;

  /** Output tokens for one turn; 8,192 by default. */
  @minValue(1)
  @maxValue(1000000)
  max_output_tokens?: int32;
}

/** The key again, since Bouts erased it when the run ended. */
@example(#{ api_key: "sk-example-0123456789" })
model RetryRequest {
  ...LabKey;
}

/** How a run stands. The last three are ends. */
enum RunStatus {
  queued,
  running,
  complete,
  failed,
  cancelled,
}

const exampleRunSettings = #{
  `model`: "checkpoint-b",
  api_endpoint: "https://models.example/v1/messages",
  protocol: ModelProtocol.anthropic,
  system_prompt: "You are a software engineer.",
  temperature: null,
  weight_class_ceiling: WeightClass.heavyweight,
  repeats: 1,
  concurrency: 4,
  max_turns: 100,
  max_tokens: 5000000,
  max_output_tokens: 8192,
};

/** What a run was asked to do, with the defaults filled in and without the key. */
@example(exampleRunSettings)
model RunSettings {
  /** The model's name. */
  `model`: string;

  /** Where it answers. */
  api_endpoint: string;

  /** How it is spoken to. */
  protocol: ModelProtocol;

  /** Empty if none was given. */
  system_prompt: string;

  /** Null if it is left to the endpoint. */
  temperature: float64 | null;

  /** The heaviest class that is played. */
  weight_class_ceiling: WeightClass;

  /** How often each challenge is played. */
  repeats: int32;

  /** How many items are played at once. */
  concurrency: int32;

  /** Model turns for one item. */
  max_turns: int32;

  /** Input and output tokens for one item. */
  max_tokens: int32;

  /** Output tokens for one turn. */
  max_output_tokens: int32;
}

const exampleRunProgress = #{
  total: 16,
  queued: 6,
  running: 4,
  complete: 5,
  errored: 1,
  cancelled: 0,
  percentage: 37,
};

/** A run's items, counted by status. */
@example(exampleRunProgress)
model RunProgress {
  /** Challenges times repeats. */
  total: int32;

  /** Waiting for their turn. */
  queued: int32;

  /** Being played. */
  running: int32;

  /** Played, with an outcome. */
  complete: int32;

  /** Left without an outcome by the endpoint or the platform. */
  errored: int32;

  /** Stopped by a cancellation. */
  cancelled: int32;

  /** The share that has ended, from 0 to 100. */
  percentage: int32;
}

const exampleTokens = #{ input_tokens: 48200, output_tokens: 3100 };

/** Tokens, as the endpoint counted them. */
@example(exampleTokens)
model TokenUsage {
  /** With the cached ones. */
  input_tokens: safeint;

  /** With any reasoning. */
  output_tokens: safeint;
}

alias AboutTheRun = {
  /** The run's id. */
  benchmark_id: string;

  /** How it stands. */
  status: RunStatus;

  /** Empty if none was given. */
  label: string;

  /** The pinned suite, as `name@version`. Null for a run of `challenge_ids`. */
  suite: string | null;

  /** The version of the scoring that every item gets. */
  scoring_version: string;

  /** How many challenges it plays. */
  challenge_count: int32;

  /** Over all of its items. */
  usage: TokenUsage;

  /** A page about the run. It needs no key: whoever has this link can read it. */
  report_url: string;
};

const exampleAboutTheRun = #{
  benchmark_id: "bmark_01j2k3m4n5p6q7r8s9t0v1w2x3",
  label: "nightly",
  suite: "bouts-standard-v2@1",
  scoring_version: "1",
  challenge_count: 16,
  usage: exampleTokens,
  report_url: "https://arena.example/benchmark-reports/bmark_01j2k3m4n5p6q7r8s9t0v1w2x3?token=c2VjcmV0",
};

const exampleRun = #{
  ...exampleAboutTheRun,
  status: RunStatus.running,
  settings: exampleRunSettings,
  progress: exampleRunProgress,
  estimated_completion: utcDateTime.fromISO("2026-03-27T08:00:00Z"),
  estimate_sample_count: 5,
  failure: null,
  created_at: utcDateTime.fromISO("2026-03-27T07:30:00Z"),
  ended_at: null,
};

/** A model playing a set of challenges. It belongs to the owner of the key that started it. */
@example(exampleRun)
model Run {
  ...AboutTheRun;

  /** What it was asked to do. */
  settings: RunSettings;

  /** How far it has come. */
  progress: RunProgress;

  /** When it should end, from the times of its own items or else of earlier runs' items. Once ended, when it did. */
  estimated_completion: utcDateTime;

  /** How many measured items the estimate rests on. With 0 it assumes five minutes an item. */
  estimate_sample_count: int32;

  /** Why it failed. Null unless it did. */
  failure: string | null;

  /** When it was accepted. */
  created_at: utcDateTime;

  /** Null until it has ended. */
  ended_at: utcDateTime | null;
}

const exampleRunList = #{ runs: #[exampleRun], next_cursor: "" };

/** A page of runs, newest first. */
@example(exampleRunList)
model RunList {
  /** This page. */
  runs: Run[];

  ...NextPage;
}
