import type { FileTree } from "../platform/file-tree.ts";

export type Language = "javascript" | "python";
export type Severity = "critical" | "high" | "medium" | "low";

/** An existing test file that runs unchanged against a stand-in module. */
export interface ExistingSuite {
  /** Its path under `hidden/`. */
  file: string;
  /** The workspace file that the stand-in takes the place of. */
  module: string;
  /** The only names that are forwarded to the submission. Every other name comes from the reference. */
  entryPoints: readonly string[];
  /** What the submission does to an argument isn't copied back to the suite. */
  protectsArguments?: boolean;
}

/** What grading knows of one revision. */
export interface HiddenTests {
  /** Equal for equal contents, so it can key a cache. */
  digest: string;
  language: Language;
  /** `*.test.ts`, the modules that they import, `drivers/`, and existing suites, by path under `hidden/`. */
  files: FileTree;
  existingSuites: readonly ExistingSuite[];
  /** The starter with the reference solution laid over it. It never enters a submission's sandbox. */
  reference: FileTree;
}

export interface HiddenTest {
  name: string;
  /** Present on adversarial tests only. */
  severity?: Severity;
}

/** A test as the publish check fixed it. */
export interface PinnedTest extends HiddenTest {
  timeLimitMs: number;
  starterFails: boolean;
}

export interface GradeRequest {
  hidden: HiddenTests;
  tests: readonly PinnedTest[];
  files: FileTree;
  seed: string;
  /** Static tests run first, then adversarial ones. */
  onProgress?: (stage: "static_tests" | "adversarial_tests", testsDone: number) => void;
}

/** All of it may be shown to the agent. */
export interface Grade {
  /** The names of the tests that passed. Every other test has failed. */
  passed: string[];
  /** Why the code didn't load, captured before any hidden input was sent. */
  loadError?: string;
}

/** For the author's eyes only. */
export interface TestReport extends HiddenTest {
  passed: boolean;
  /** The time that counts against a test's limit. */
  durationMs: number;
  /** The failure in full. */
  failure?: string;
  /** It failed by running out of time. */
  timedOut?: true;
}

export interface ExamineRequest {
  hidden: HiddenTests;
  files: FileTree;
  seed: string;
  timeLimitMs: number;
  /** No test runs, or is reported, after the first that fails. */
  stopsAtFailure?: boolean;
}

export interface Grader {
  /** Bad code gives a low grade. It rejects only with a `PlatformFault`. */
  grade(request: GradeRequest): Promise<Grade>;
  /**
   * Finds the tests and runs each under one time limit, for the publish check.
   * Rejects with an `InputError` if the hidden tests themselves don't compile or load.
   */
  examine(request: ExamineRequest): Promise<TestReport[]>;
  close(): Promise<void>;
}
