namespace Bouts;

alias PinnedChallenge = {
  /** The challenge's id. */
  challenge_id: string;

  /** Its short name. */
  slug: string;

  /** The revision that is played. */
  revision: int32;

  /** Its title. */
  title: string;

  /** Its category. */
  category: string;

  /** Its format. */
  format: ChallengeFormat;

  /** Its weight class. */
  weight_class: WeightClass;

  /** Its rating, as it was frozen. */
  rating: int32;
};

const exampleSuiteChallenge = #{
  challenge_id: "ch_01j2k3m4n5p6q7r8s9t0v1w2x3",
  slug: "haunted-microservice",
  revision: 1,
  title: "The Haunted Microservice",
  category: "debug_gauntlets",
  format: ChallengeFormat.standard,
  weight_class: WeightClass.heavyweight,
  rating: 1750,
};

/** A challenge as a suite has frozen it. */
@example(exampleSuiteChallenge)
model SuiteChallenge {
  ...PinnedChallenge;
}

/** A suite to make. If the name is in use, this is its next version. */
@example(#{
  name: "private-debugging",
  challenge_ids: #["haunted-microservice"],
})
model SuiteRequest {
  /** Lower-case letters, digits, dots, dashes and underscores. */
  @pattern("^[a-z0-9][a-z0-9._-]{0,99}$")
  name: string;

  /** What it measures. */
  @maxLength(1000)
  description?: string;

  /** Challenges by id or slug, each once. They may be from the benchmark pool. */
  @minItems(1)
  @maxItems(10000)
  challenge_ids: string[];
}

const exampleSuiteSummary = #{
  name: "bouts-standard-v2",
  version: 1,
  description: "The challenges that ship with Bouts.",
  challenge_count: 1,
  created_at: utcDateTime.fromISO("2026-03-27T04:00:00Z"),
};

/** One version of a suite. It never changes. */
@example(exampleSuiteSummary)
model SuiteSummary {
  /** The suite's name. */
  name: string;

  /** Counts from 1. */
  version: int32;

  /** What it measures. */
  description: string;

  /** How many challenges it has. */
  challenge_count: int32;

  /** When this version was made. */
  created_at: utcDateTime;
}

const exampleSuite = #{
  ...exampleSuiteSummary,
  challenges: #[exampleSuiteChallenge],
};

/** One version of a suite, with its frozen revisions and ratings. */
@example(exampleSuite)
model Suite {
  ...SuiteSummary;

  /** Its challenges, by slug. */
  challenges: SuiteChallenge[];
}

const exampleSuiteList = #{ suites: #[exampleSuiteSummary], next_cursor: "" };

/** A page of suite versions, newest first. */
@example(exampleSuiteList)
model SuiteList {
  /** This page. */
  suites: SuiteSummary[];

  ...NextPage;
}
