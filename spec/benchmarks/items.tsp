namespace Bouts;

/** How an item stands. Only a `complete` one has an outcome, and only an `errored` one is retried. */
enum ItemStatus {
  queued,
  running,
  complete,
  errored,
  cancelled,
}

/** Why an item's play ended. The last two aren't the model's doing. */
enum ItemEnding {
  solved,
  iterations_used,
  stopped,
  refused,
  context_overflow,
  out_of_turns,
  out_of_tokens,
  out_of_time,
  endpoint_failed,
  platform_failed,
}

const exampleItem = #{
  item_number: 1,
  ...exampleSuiteChallenge,
  repeat: 1,
  status: ItemStatus.complete,
  ending: ItemEnding.iterations_used,
  error: null,
  outcome: 0.76,
  final_score: 73,
  iterations: 5,
  turns: 24,
  usage: exampleTokens,
  model_seconds: 312.4,
  score: exampleScore,
};

/** One play of one challenge. */
@example(exampleItem)
model RunItem {
  /** Counts from 1 within the run. */
  item_number: int32;

  ...PinnedChallenge;

  /** Which play of this challenge it is, from 1. */
  repeat: int32;

  /** How it stands. */
  status: ItemStatus;

  /** Null unless it was played to an end. */
  ending: ItemEnding | null;

  /** What the endpoint or the platform said, if one of them ended the play. */
  error: string | null;

  /** What the rating is fitted to: from 0, no better than the starter, to 1, a full solve. Null unless complete. */
  outcome: float64 | null;

  /** That of the last scored iteration, or 0 if the model submitted none. Null unless complete and judged. */
  final_score: int32 | null;

  /** How many iterations were scored. */
  iterations: int32;

  /** How many turns the model took. */
  turns: int32;

  /** The tokens of this play. */
  usage: TokenUsage;

  /** The time charged against the challenge's limit: the model's replies and its commands. */
  model_seconds: float64;

  /** The last scored iteration, if there is one. */
  score?: Score;
}

const exampleItemList = #{ items: #[exampleItem], next_cursor: "" };

/** A page of a run's items, by number. */
@example(exampleItemList)
model RunItemList {
  /** This page. */
  items: RunItem[];

  ...NextPage;
}

/** Who speaks in a transcript. `user` is Bouts. */
enum TranscriptRole {
  system,
  user,
  assistant,
  tool,
}

const exampleTranscriptCall = #{
  id: "call_1",
  name: "bash",
  arguments: "{\"command\":\"node --test tests/*.test.js\"}",
};

/** A model's request to use a tool. */
@example(exampleTranscriptCall)
model TranscriptCall {
  /** Unique within the transcript. */
  id: string;

  /** The tool's name. */
  name: string;

  /** JSON, or the text that the model sent in its place. */
  arguments: string;
}

const exampleTranscriptEntry = #{
  role: TranscriptRole.assistant,
  text: "First, the visible tests.",
  tool_calls: #[exampleTranscriptCall],
  at: utcDateTime.fromISO("2026-03-27T07:30:05Z"),
};

/** One message of a conversation. */
@example(exampleTranscriptEntry)
model TranscriptEntry {
  /** Who speaks. */
  role: TranscriptRole;

  /** What was said, or what a tool gave. */
  text: string;

  /** For `assistant`: the tools that it asked for. */
  tool_calls?: TranscriptCall[];

  /** For `tool`: the call that this answers. */
  tool_call_id?: string;

  /** For `tool`: whether the call failed. */
  is_error?: boolean;

  /** When it was said. */
  at: utcDateTime;
}

const exampleTranscript = #{
  ...exampleItem,
  transcript: #[exampleTranscriptEntry],
};

/** An item with its whole conversation so far. */
@example(exampleTranscript)
model ItemTranscript {
  ...RunItem;

  /** The messages, in order. */
  transcript: TranscriptEntry[];
}
