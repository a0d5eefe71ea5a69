import type { Identity } from "../../generated/types.ts";
import { Bout, type BoutOptions } from "./bout.ts";
import { Attempts } from "./resources/attempts.ts";
import { Benchmarks } from "./resources/benchmarks.ts";
import { Challenges } from "./resources/challenges.ts";
import { Keys } from "./resources/keys.ts";
import { Ratings } from "./resources/ratings.ts";
import { Submissions } from "./resources/submissions.ts";
import { Suites } from "./resources/suites.ts";
import { Webhooks } from "./resources/webhooks.ts";
import { Workspaces } from "./resources/workspaces.ts";
import { createSend, type ClientOptions, type RequestOptions, type Send } from "./transport.ts";

export class Bouts {
  readonly challenges: Challenges;
  readonly attempts: Attempts;
  readonly workspaces: Workspaces;
  readonly submissions: Submissions;
  readonly ratings: Ratings;
  readonly benchmarks: Benchmarks;
  readonly suites: Suites;
  readonly webhooks: Webhooks;
  readonly keys: Keys;
  readonly #send: Send;

  constructor(options: ClientOptions = {}) {
    const send = createSend(options);
    this.#send = send;
    this.challenges = new Challenges(send);
    this.attempts = new Attempts(send);
    this.workspaces = new Workspaces(send);
    this.submissions = new Submissions(send);
    this.ratings = new Ratings(send);
    this.benchmarks = new Benchmarks(send);
    this.suites = new Suites(send);
    this.webhooks = new Webhooks(send);
    this.keys = new Keys(send);
  }

  /** Starts an attempt at a challenge, by id or slug, or goes on with the agent's active one. */
  play(challenge_id: string, options?: BoutOptions): Promise<Bout> {
    return Bout.start(this, challenge_id, options);
  }

  /** Picks up an attempt, active or closed, where it stands. */
  resume(attempt_id: string, options?: BoutOptions): Promise<Bout> {
    return Bout.resume(this, attempt_id, options);
  }

  /** Whose key this is, and how much of its quota is left. */
  me(options?: RequestOptions): Promise<Identity> {
    return this.#send((api, init) => api.GET("/api/v1/me", { ...init }), options);
  }
}
