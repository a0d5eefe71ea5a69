import { inspect } from "node:util";
import type { Random } from "../test-api.ts";
import type { HiddenTest } from "../types.ts";
import type { FromRunner, Job } from "../wire/messages.ts";
import { seededRandom } from "./random.ts";

const MAX_FAILURE_LENGTH = 20_000;

let random = seededRandom("", "");
Math.random = () => random.float();

/** The error without the runner's own frames. */
export function describeError(error: unknown): string {
  const lines = (error instanceof Error && typeof error.stack === "string" ? error.stack : inspect(error)).split("\n");
  return lines
    .filter((line) => !/^\s+at .*(\/bouts\/|node:)/.test(line))
    .join("\n")
    .slice(0, MAX_FAILURE_LENGTH);
}

/** Tells the server which test is running and how it ended, and seeds each one. */
export class Reporter {
  readonly #job: Job;
  readonly #finished: Set<string>;
  readonly #send: (...messages: FromRunner[]) => void;
  #running: { failure?: string } | undefined;

  constructor(job: Job, send: (...messages: FromRunner[]) => void) {
    this.#job = job;
    this.#finished = new Set(job.finished);
    this.#send = send;
    random = seededRandom(job.seed, "");
  }

  get random(): Random {
    return random;
  }

  /** Ends the running test and begins the next. False if that one has its outcome already. */
  begin({ name, severity }: HiddenTest): boolean {
    const isDue = !this.#finished.has(name);
    this.#send(...this.#end(), ...(isDue ? [{ type: "begin", name, severity } as const] : []));
    this.#running = isDue ? {} : undefined;
    random = seededRandom(this.#job.seed, name);
    return isDue;
  }

  /** Fails the running test, whatever it does next. */
  fail(error: unknown): void {
    if (this.#running) this.#running.failure ??= this.#job.explain ? describeError(error) : "";
  }

  finish(): void {
    this.#send(...this.#end(), { type: "done" });
    this.#running = undefined;
  }

  #end(): FromRunner[] {
    return this.#running ? [{ type: "end", ...this.#running }] : [];
  }
}
