import { addAbortListener } from "node:events";
import pLimit from "p-limit";
import type { Chore } from "../platform/chores.ts";
import { isOutage } from "../platform/database.ts";
import { MAX_TRIES, task, type JobRun, type Lane } from "../platform/jobs.ts";
import { playItem, type AgentServices } from "./agent/loop.ts";
import { livePlays, lockUnfinishedItem, type Ticket } from "./item-store.ts";
import { claimItem, finishItem, outdatedEnd, type Play, type PlayEnd } from "./plays.ts";
import { playItemJob, RUN_ENDED } from "./schedule.ts";
import { ItemLost } from "./transcript.ts";

export type BenchmarkServices = Omit<AgentServices, "inTurn"> & { scoringSlots: number };

/** An item mostly waits for its model, so a worker plays many more than it can score. */
const ITEMS_PER_SCORING_SLOT = 8;
const MAX_ITEM_SLOTS = 128;

/** A platform fault on an earlier try leaves the item to the queue, which may give it to a sounder worker. */
const TRIES_AFTER_FAULTS = 3;

/** A worker's lane for items, and the chore that stops the plays that have lost theirs. */
export function itemPlayer(given: BenchmarkServices): { lane: Lane; watch: Chore } {
  const { db, log, signals, scoringSlots } = given;
  // However many items wait on their models, few use the processors at once, and none takes a live submission's slot.
  const atOnce = Math.max(1, scoringSlots);
  const services = { ...given, inTurn: { command: pLimit(atOnce), scoring: pLimit(atOnce) } };
  const stoppers = new Map<string, AbortController>();

  async function stopLostPlays(): Promise<void> {
    if (stoppers.size === 0) return;
    const plays = [...stoppers];
    const live = await livePlays(db, [...stoppers.keys()]);
    for (const [attemptId, stopper] of plays) if (!live.has(attemptId)) stopper.abort(new ItemLost());
  }
  signals.on(RUN_ENDED, () => void stopLostPlays().catch((err: unknown) => log.debug({ err }, "left to the chore")));

  async function playToEnd(play: Play, { tries, signal }: JobRun): Promise<PlayEnd> {
    if (tries > MAX_TRIES) return { ending: "platform_failed", error: `Its worker stopped ${MAX_TRIES} times.` };
    const stopper = new AbortController();
    const shutdown = addAbortListener(signal, () => stopper.abort(signal.reason));
    stoppers.set(play.attemptId, stopper);
    try {
      return await playItem(services, play, stopper.signal);
    } catch (error) {
      stopper.signal.throwIfAborted();
      if (error instanceof ItemLost || isOutage(error) || tries < TRIES_AFTER_FAULTS) throw error;
      log.warn({ err: error, attemptId: play.attemptId }, "a benchmark item met a platform fault");
      return { ending: "platform_failed", error: "Bouts failed to play this item. The operator's log has the cause." };
    } finally {
      stoppers.delete(play.attemptId);
      shutdown[Symbol.dispose]();
    }
  }

  async function runJob(ticket: Ticket, jobRun: JobRun): Promise<void> {
    const play = await claimItem(services, ticket);
    if (!play) return;
    try {
      await finishItem(services, play, outdatedEnd(play) ?? (await playToEnd(play, jobRun)));
    } catch (error) {
      if (!(error instanceof ItemLost)) throw error;
      // To return would delete the job, which the worker that took the item over still needs.
      if (await lockUnfinishedItem(db, ticket)) throw new Error("Another worker has this item now.", { cause: error });
    }
  }

  return {
    lane: {
      slots: Math.min(MAX_ITEM_SLOTS, ITEMS_PER_SCORING_SLOT * scoringSlots),
      tasks: [task(playItemJob, runJob)],
    },
    watch: { name: "stop plays that have lost their item", everySeconds: 1, run: stopLostPlays },
  };
}
