import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { runTaskList, type TaskList, type WorkerEvents, type WorkerPool } from "graphile-worker";
import { Pool } from "pg";
import { connectionTo, INDEX_SCANS } from "./database.ts";
import { jobLogger, type Lane } from "./jobs.ts";
import type { Log } from "./log.ts";

/** How long a job may go on after a shutdown begins, before its signal is aborted. */
const DRAIN_MS = 5000;
/** How long a pool whose jobs have all ended may take to record that. A job that it misses is taken again. */
const RECORDING_MS = 2000;
const POLL_MS = 500;
const LATE_MS = 50;

/** Any other scan visits every finished job at each look, until the next vacuum; a plain one marks each as dead once. */
const PLAIN_INDEX_SCANS = `${INDEX_SCANS}; set enable_bitmapscan = off`;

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

/** Runs a lane's slots until the pool is shut down, or gives up. */
function startPool(pgPool: Pool, lane: Lane, log: Log): WorkerPool {
  const events: WorkerEvents = new EventEmitter();
  const worker = {
    concurrentJobs: lane.slots,
    pollInterval: 60_000,
    gracefulShutdownAbortTimeout: DRAIN_MS,
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  const pool = runTaskList(
    { logger: jobLogger(log), noHandleSignals: true, events, preset: { worker } },
    taskList(lane),
    pgPool,
  );
  setMaxListeners(0, pool.abortSignal);

  events.on("job:start", ({ job }) => Date.now() - job.run_at.getTime() > LATE_MS && wakeOne(pool));

  // graphile-worker keeps the outcome of a pool's first query for good, so a pool whose first query fails is useless.
  const giveUp = (): void => shutDown(pool);
  events.once("worker:getJob:error", giveUp);
  for (const success of ["worker:getJob:empty", "job:start"] as const) {
    events.once(success, () => events.off("worker:getJob:error", giveUp));
  }
  return pool;
}

/** A new job wakes a slot by itself. For the rest one slot looks, not every idle one, and a find wakes the next. */
function wakeOne(pool: WorkerPool): void {
  if (!pool._shuttingDown) pool.nudge(1);
}

function shutDown(pool: WorkerPool): void {
  // Whatever goes wrong is told by the pool's own promise.
  if (!pool._shuttingDown) Promise.resolve(pool.gracefulShutdown()).catch(() => {});
}

/**
 * After graphile-worker has failed to record a job's end, it can miscount what is left to record, and wait for good.
 * So a pool that is shutting down also counts as ended once it has had no slot for a while.
 */
async function pollUntilEnded(pool: WorkerPool): Promise<void> {
  const stuck = Promise.withResolvers<void>();
  let emptyMs = 0;
  const polling = setInterval(() => {
    wakeOne(pool);
    if (pool._shuttingDown && pool._workers.length === 0) emptyMs += POLL_MS;
    if (emptyMs > RECORDING_MS) stuck.resolve();
  }, POLL_MS);
  await Promise.race([pool.promise, stuck.promise]).finally(() => clearInterval(polling));
}

export function startWorkers(connectionString: string, lanes: Lane[], log: Log): Workers {
  const report = (error: Error): void => log.debug({ err: error }, "lost a worker connection");
  const pgPool = new Pool({
    ...connectionTo(connectionString),
    max: lanes.length + 3,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool does wait for it, though its types don't say so
    onConnect: (client) => client.on("error", report).query(PLAIN_INDEX_SCANS),
  }).on("error", report);
  const pools = new Set<WorkerPool>();
  const stopping = new AbortController();

  // A pool gives up when it can't record a job's end. Its successor has a new name, so its jobs are unlocked.
  async function keepRunning(lane: Lane): Promise<void> {
    while (!stopping.signal.aborted) {
      const pool = startPool(pgPool, lane, log);
      pools.add(pool);
      await pollUntilEnded(pool).catch((error: unknown) => log.warn({ err: error }, "a worker pool stopped"));
      pools.delete(pool);
      await sleep(1000, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  const running = lanes.map(keepRunning);
  return {
    poolIds: () => Array.from(pools, (pool) => pool.id),
    async stop() {
      stopping.abort();
      for (const pool of pools) shutDown(pool);
      await Promise.all(running);
      await pgPool.end();
    },
  };
}
