import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { runTaskList, type TaskList, type WorkerEvents, type WorkerPool } from "graphile-worker";
import { Pool } from "pg";
import { connectionTo } from "./database.ts";
import { jobLogger, type Lane } from "./jobs.ts";
import type { Log } from "./log.ts";

/** How long a job may go on after a shutdown begins, before its signal is aborted. */
const DRAIN_MS = 5000;
const POLL_MS = 500;
const LATE_MS = 50;

export interface Workers {
  /** The names under which this node's jobs are locked. */
  poolIds(): string[];
  /** Takes no more jobs, and waits for those that are running. */
  stop(): Promise<void>;
}

function taskList(lane: Lane): TaskList {
  return Object.fromEntries(
    lane.tasks.map((task): [string, TaskList[string]] => [
      task.name,
      (payload, { job, abortSignal }) => task.run(payload, { tries: job.attempts, signal: abortSignal }),
    ]),
  );
}

export function startWorkers(connectionString: string, lanes: Lane[], log: Log): Workers {
  const pgPool = new Pool({ ...connectionTo(connectionString), max: lanes.length + 3 });
  const report = (error: Error): void => log.debug({ err: error }, "lost a worker connection");
  pgPool.on("error", report).on("connect", (client) => client.on("error", report));
  const pools = new Set<WorkerPool>();
  const stopping = new AbortController();

  // A pool gives up when it can't record a job's end. Its successor has a new name, so its jobs are unlocked.
  async function keepRunning(lane: Lane): Promise<void> {
    while (!stopping.signal.aborted) {
      const worker = {
        concurrentJobs: lane.slots,
        pollInterval: 60_000,
        gracefulShutdownAbortTimeout: DRAIN_MS,
        completeJobBatchDelay: 0,
        failJobBatchDelay: 0,
      };
      const events: WorkerEvents = new EventEmitter();
      const pool = runTaskList(
        { logger: jobLogger(log), noHandleSignals: true, events, preset: { worker } },
        taskList(lane),
        pgPool,
      );
      setMaxListeners(0, pool.abortSignal);
      // A new job wakes a slot by itself. For the rest one slot looks, not every idle one, and a find wakes the next.
      const wakeOne = (): void => (pool._shuttingDown ? undefined : pool.nudge(1));
      const polling = setInterval(wakeOne, POLL_MS);
      events.on("job:start", ({ job }) => Date.now() - job.run_at.getTime() > LATE_MS && wakeOne());
      pools.add(pool);
      await pool.promise.catch((error: unknown) => log.warn({ err: error }, "a worker pool stopped"));
      clearInterval(polling);
      pools.delete(pool);
      if (!stopping.signal.aborted) await sleep(1000);
    }
  }

  const running = lanes.map(keepRunning);
  return {
    poolIds: () => Array.from(pools, (pool) => pool.id),
    async stop() {
      stopping.abort();
      await Promise.allSettled(Array.from(pools, async (pool) => pool.gracefulShutdown()));
      await Promise.all(running);
      await pgPool.end();
    },
  };
}
