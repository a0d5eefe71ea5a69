import { setTimeout as sleep } from "node:timers/promises";
import type { LimitFunction } from "p-limit";
import type { Deliverables, Score, Telemetry } from "../../../../generated/types.ts";
import { acceptIteration } from "../../attempts/iterations.ts";
import { lockAttempt } from "../../attempts/store.ts";
import { reusePlans } from "../../platform/database.ts";
import { changesBetween, type FileTree } from "../../platform/file-tree.ts";
import type { ScoringServices } from "../../scoring/evaluate.ts";
import { readScores } from "../../scoring/store.ts";
import { tryScoring } from "../../scoring/tasks.ts";
import type { Play } from "../plays.ts";
import { ItemLost } from "../transcript.ts";

export interface Work {
  files: FileTree;
  deliverables: Deliverables;
  telemetry: Telemetry;
}

/** Takes a play's iterations down the path that an agent's take, without the queue. */
export class Submitter {
  readonly #services: ScoringServices;
  readonly #play: Play;
  readonly #inTurn: LimitFunction;
  #submitted: FileTree;
  #count = 0;

  constructor(services: ScoringServices, play: Play, inTurn: LimitFunction) {
    this.#services = services;
    this.#play = play;
    this.#inTurn = inTurn;
    this.#submitted = play.revision.starter;
  }

  get count(): number {
    return this.#count;
  }

  /** Gives no score if the platform failed to make one. Rejects with a `Problem` if the work breaks a rule. */
  async submit({ files, deliverables, telemetry }: Work, signal: AbortSignal): Promise<Score | undefined> {
    const { db, now } = this.#services;
    const changes = changesBetween(this.#submitted, files);
    const iteration = { number: this.#count + 1, changes, deliverables, telemetry, receivedAt: now() };
    const { submissionId } = await db.transaction(async (trx) => {
      const [, attempt] = await Promise.all([reusePlans(trx), lockAttempt(trx, this.#play.attemptId)]);
      if (attempt?.closed_at !== null) throw new ItemLost();
      return acceptIteration(trx, this.#play.revision, attempt, iteration);
    });
    this.#submitted = files;
    this.#count++;

    for (;;) {
      const retry = await this.#inTurn(() => {
        signal.throwIfAborted();
        return tryScoring(this.#services, submissionId, signal);
      });
      if (!retry) return (await readScores(db, submissionId))[0]?.score;
      await sleep(retry.retryInSeconds * 1000, undefined, { signal });
    }
  }
}
