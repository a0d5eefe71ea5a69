import type { HiddenTests, Language, PinnedTest } from "../grading/types.ts";
import type { Rubric } from "../judging/rubric.ts";
import type { FileTree } from "../platform/file-tree.ts";

/** `challenge.yaml`, with every default filled in. */
export interface Manifest {
  /** What makes two folders revisions of one challenge. */
  slug: string;
  title: string;
  category: string;
  format: "sprint" | "standard" | "marathon";
  weight_class: "lightweight" | "middleweight" | "contender" | "heavyweight" | "frontier";
  language: Language;
  pool: "public" | "benchmark";
  rated: boolean;
  time_limit_minutes: number;
  max_iterations: number;
  difficulty_profile: Record<
    | "reasoning_depth"
    | "tool_dependence"
    | "ambiguity"
    | "deception"
    | "time_pressure"
    | "error_recovery"
    | "non_local_dependency"
    | "evaluation_strictness",
    number
  >;
  deliverables: { id: string; description: string; format: "markdown" | "files"; required: boolean }[];
  allowed_tools: string[];
  forbidden_actions: string[];
  /** Runs the visible tests, from the workspace's root. */
  test_command?: string;
  visible_tests: string[];
  protected_files: string[];
  existing_suites: { file: string; module: string; entry_points: string[]; protect_arguments?: boolean }[];
}

/** A challenge folder, read and understood. */
export interface ChallengeSource {
  /** Every file of the folder, as saved. It is what gets stored. */
  folder: FileTree;
  digest: string;
  manifest: Manifest;
  briefing: string;
  starter: FileTree;
  hidden: HiddenTests;
  rubric: Rubric | undefined;
  referenceDeliverables: Record<string, string>;
  /** The starter with `hidden/solutions/NAME/` laid over it. */
  solutions: { hardcoded?: FileTree; naive?: FileTree; partial?: FileTree };
}

/** What a passed publish check fixes about a revision. Plain JSON. */
export interface CheckRecord {
  digest: string;
  tests: PinnedTest[];
}
