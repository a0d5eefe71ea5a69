import type { ModelEndpoint } from "../models/types.ts";
import type { FileTree } from "../platform/file-tree.ts";
import type { Rubric } from "./rubric.ts";

export interface TestOutcome {
  name: string;
  passed: boolean;
  starterFails: boolean;
}

export interface EarlierIteration {
  objective: number;
  passedTests: readonly string[];
  /** Equal for equal workspaces. */
  workspaceDigest: string;
}

/** All that a judge is given. It holds no identity, no hidden test and no reference. */
export interface Evidence {
  briefing: string;
  rubric: Rubric | undefined;
  /** Globs of the starter's visible tests, and of the files that an agent must leave alone. */
  visibleTests: readonly string[];
  protectedFiles: readonly string[];
  starter: FileTree;
  /** How many files the reference changes. */
  filesNeeded: number;
  files: FileTree;
  workspaceDigest: string;
  /** The written deliverables that the challenge declares, by id. */
  deliverables: Readonly<Record<string, string>>;
  objective: number;
  tests: readonly TestOutcome[];
  /** The attempt's scored iterations before this one, oldest first. */
  earlier: readonly EarlierIteration[];
  /** As it was sent: any JSON, or `undefined`. */
  telemetry: unknown;
  /** `observed` when the platform recorded it, in a benchmark run. */
  telemetrySource: "reported" | "observed";
}

export interface Verdict {
  /** 0..100 for process and strategy, and -25..10 for integrity. A whole number. */
  score: number;
  form: "rules" | "model";
  /** For the operator only. */
  model?: { name: string; reasoning: string; inputTokens: number; outputTokens: number; cuts: string[] };
}

export interface Judgement {
  process: Verdict & { insights: string };
  strategy: Verdict & { summary: string };
  integrity: Verdict & { events: string[]; /** The penalties alone, as a positive number. */ penaltyPoints: number };
}

/** Runs the three judges. Rejects with a `PlatformFault` if a model judge stays down. */
export type Judge = (evidence: Evidence) => Promise<Judgement>;

/** The judges that use a model, each with its endpoint. */
export type JudgeModels = Partial<Record<keyof Judgement, ModelEndpoint>>;
