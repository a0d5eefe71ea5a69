import type { Job, SuiteSource } from "../wire/messages.ts";
import type { Reporter } from "./reporter.ts";

const NEVER_RAN = "This statement ended before any of its assertions ran. Run each test where it is declared.";

/** What the guards in a compiled script call. See ../scripts.ts. */
export class Steps {
  readonly #job: Job<SuiteSource>;
  readonly #reporter: Reporter;
  readonly #onEnter: (step: number) => void;
  #test = "";
  #hasExited = false;
  #hasReachedAssertions = false;

  constructor(job: Job<SuiteSource>, reporter: Reporter, onEnter: (step: number) => void) {
    this.#job = job;
    this.#reporter = reporter;
    this.#onEnter = onEnter;
  }

  /** Whether to run the statement. After a restart, cases that have their outcome run again, for the state they build. */
  enter(step: number): boolean {
    const { source, fatalSteps } = this.#job;
    const test = source.steps[step] ?? "";
    if (test !== this.#test) this.#reporter.begin({ name: source.prefix + test });
    this.#test = test;
    this.#hasReachedAssertions = false;
    this.#onEnter(step);
    return !fatalSteps.includes(step) && !this.#hasExited;
  }

  readonly fail = (error: unknown): void => {
    if (!this.#hasExited) this.#reporter.fail(error);
  };

  reach(): void {
    this.#hasReachedAssertions = true;
  }

  confirm(): void {
    if (!this.#hasReachedAssertions) this.fail(new Error(NEVER_RAN));
  }

  /** The script's `process`. An exit code other than 0 fails the running case, and the others still run. */
  get process(): object {
    const judge = (code: unknown): void => {
      if (Number(code ?? 0) !== 0) this.fail(new Error(`The suite's exit code is ${Number(code)}.`));
    };
    const exit = (code: unknown): never => {
      judge(code);
      this.#hasExited ||= Number(code ?? 0) === 0;
      throw new Error("The suite has exited.");
    };
    // A listener would outlive the grading.
    const ignored = { value: (): void => {} };
    return Object.create(process, { exit: { value: exit }, exitCode: { set: judge }, on: ignored, once: ignored });
  }
}
