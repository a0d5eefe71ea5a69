import type * as Api from "../../generated/types.ts";
import { inBatches, jsonBytes, REQUEST_BYTES } from "./batches.ts";
import { BoutsApiError, BoutsError } from "./errors.ts";
import type { Attempts } from "./resources/attempts.ts";
import type { Challenges } from "./resources/challenges.ts";
import type { Submissions } from "./resources/submissions.ts";
import type { Workspaces } from "./resources/workspaces.ts";
import { TelemetryRecorder } from "./telemetry.ts";
import type { RequestOptions } from "./transport.ts";

interface Resources {
  attempts: Attempts;
  challenges: Challenges;
  submissions: Submissions;
  workspaces: Workspaces;
}

/** A step of a bout is several requests, so it takes no idempotency key. */
export type BoutOptions = Omit<RequestOptions, "idempotencyKey">;

export interface FinishOptions extends BoutOptions {
  /** Finish even though that throws work or the attempt away. */
  force?: boolean;
}

/** An iteration, without its number. */
export type Work = Omit<Api.IterationRequest, "iteration_number">;

export interface Scored extends Api.Results {
  /** What was accepted but looks like a mistake. */
  warnings: string[];
}

/** An attempt in play. It numbers the iterations, and keeps the last feedback. */
export class Bout {
  readonly challenge: Api.Challenge;
  /** What is noted here goes with the next iteration. */
  readonly telemetry = new TelemetryRecorder();
  readonly #api: Resources;
  #attempt: Api.Attempt;
  #results: Api.Results | undefined;

  private constructor(api: Resources, challenge: Api.Challenge, attempt: Api.Attempt) {
    this.#api = api;
    this.challenge = challenge;
    this.#attempt = attempt;
  }

  static async start(api: Resources, challengeId: string, options?: BoutOptions): Promise<Bout> {
    const challenge = await api.challenges.get(challengeId, options);
    try {
      return new Bout(api, challenge, await api.attempts.start(challenge.id, options));
    } catch (error) {
      if (!(error instanceof BoutsApiError && error.attemptId)) throw error;
      return Bout.resume(api, error.attemptId, options);
    }
  }

  static async resume(api: Resources, attemptId: string, options?: BoutOptions): Promise<Bout> {
    const attempt = await api.attempts.get(attemptId, options);
    const bout = new Bout(api, await api.challenges.get(attempt.challenge_id, options), attempt);
    if (attempt.iterations.length > 0) await bout.refresh(options);
    return bout;
  }

  /** As of the last step. */
  get attempt(): Api.Attempt {
    return this.#attempt;
  }

  /** Those of the last scored iteration, which is the one that counts. */
  get results(): Api.Results | undefined {
    return this.#results;
  }

  /** Solved, or out of iterations or time, as of the last step. */
  get isOver(): boolean {
    return this.#results?.solved === true || this.#attempt.iterations_left === 0;
  }

  /** Reads the attempt again, and waits for any iteration that is being scored. */
  async refresh(options?: BoutOptions): Promise<void> {
    for (;;) {
      this.#attempt = await this.#api.attempts.get(this.#attempt.attempt_id, options);
      const last = this.#attempt.iterations.findLast(({ status }) => status !== "failed");
      if (!last || last.submission_id === this.#results?.submission_id) return;
      if (last.status === "complete") {
        this.#results = await this.#api.submissions.results(last.submission_id, {}, options);
        return;
      }
      await this.#api.submissions.get(last.submission_id, { wait: 30 }, options);
    }
  }

  /** The workspace as it is on the server. */
  async files(options?: BoutOptions): Promise<Api.FileContent[]> {
    return (await this.#api.workspaces.get(this.#attempt.attempt_id, options)).files;
  }

  /** Changes the workspace without submitting it, in as many requests as that takes. */
  async update(changes: Api.FileChange[], options?: BoutOptions): Promise<void> {
    for (const files of inBatches(changes)) {
      await this.#api.workspaces.update(this.#attempt.attempt_id, { files }, options);
    }
  }

  /** Sends the next iteration, without waiting for its score. */
  async send({ files = [], ...work }: Work, options?: BoutOptions): Promise<Api.SubmissionReceipt> {
    const { attempt_id, next_iteration_number } = await this.#api.attempts.get(this.#attempt.attempt_id, options);
    const rest = {
      ...work,
      iteration_number: next_iteration_number,
      telemetry: work.telemetry ?? this.telemetry.toJSON(),
    };
    const fits = jsonBytes({ ...rest, files }) <= REQUEST_BYTES;
    if (!fits) await this.update(files, options);
    const receipt = await this.#api.attempts.submit(attempt_id, fits ? { ...rest, files } : rest, options);
    this.telemetry.clear();
    return receipt;
  }

  /** Waits for the score of an iteration that was sent. */
  async scored({ submission_id, warnings }: Api.SubmissionReceipt, options?: BoutOptions): Promise<Scored> {
    const results = await this.#api.submissions.waitForResults(submission_id, options);
    this.#results = results;
    await this.refresh(options);
    return { ...results, warnings };
  }

  /** Sends the next iteration, and waits for its score. */
  async submit(work: Work, options?: BoutOptions): Promise<Scored> {
    return this.scored(await this.send(work, options), options);
  }

  /** Closes the attempt. One with nothing submitted would count as zero, so that takes `force`. */
  async finish({ force, ...options }: FinishOptions = {}): Promise<Api.Attempt> {
    await this.refresh(options);
    if (!force && !this.#results && this.#attempt.status === "active") {
      const attempt = this.#attempt.rated ? "this rated attempt" : "this attempt";
      const message = `Nothing has been scored, so ${attempt} would count as zero. Submit first, or force the finish.`;
      throw new BoutsError(message, { code: "nothing_submitted" });
    }
    this.#attempt = await this.#api.attempts.finish(this.#attempt.attempt_id, options);
    return this.#attempt;
  }
}
