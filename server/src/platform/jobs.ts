import { Logger } from "graphile-worker";
import type { z } from "zod";
import { query, type Db } from "./database.ts";
import type { Log } from "./log.ts";

/** A kind of job. A lower layer declares one to signal a higher layer, which gives it a task. */
export interface Job<Payload> {
  name: string;
  payload: z.ZodType<Payload>;
}

/** A job that has been taken this often without ending may be what kills its workers. */
export const MAX_TRIES = 12;

export interface JobRun {
  /** 1 the first time. Higher after the task threw, or its worker died or froze, so a task must be safe to repeat. */
  tries: number;
  /** Aborted when the node is shutting down and has waited long enough. */
  signal: AbortSignal;
}

export interface Task {
  name: string;
  run(payload: unknown, run: JobRun): Promise<void>;
}

/** Tasks that share a number of slots. One lane never waits for another. */
export interface Lane {
  slots: number;
  tasks: Task[];
}

export function task<Payload>(job: Job<Payload>, run: (payload: Payload, run: JobRun) => Promise<void>): Task {
  return { name: job.name, run: (payload, jobRun) => run(job.payload.parse(payload), jobRun) };
}

/** Inside a transaction, the job commits with the change that caused it. */
export async function addJob<Payload>(db: Db, job: Job<Payload>, payload: Payload, runAt?: Date): Promise<void> {
  await query(db)`
    select from graphile_worker.add_job(${job.name}, ${JSON.stringify(payload)}::json, run_at => ${runAt}::timestamptz)`;
}

export async function addJobs<Payload>(db: Db, job: Job<Payload>, payloads: Payload[], priority = 0): Promise<void> {
  if (payloads.length === 0) return;
  await query(db)`
    select count(*) from graphile_worker.add_jobs(array(
      select (${job.name}::text, payload, null, null, null, null, ${priority}::smallint, null)::graphile_worker.job_spec
      from json_array_elements(${JSON.stringify(payloads)}::json) as payload))`;
}

export function jobLogger(log: Log): Logger {
  return new Logger(() => (level, message) => {
    if (["error", "warning"].includes(level)) log.warn(message);
  });
}
