import type { Chore } from "./chores.ts";
import { query, queryRow, type Db } from "./database.ts";
import { newId } from "./ids.ts";
import type { Log } from "./log.ts";

export interface WorkerNode {
  heartbeat: Chore & { run(): Promise<void> };
  leave(): Promise<void>;
}

/**
 * Hands the jobs of dead and frozen workers to the living. Just after Postgres itself starts, every heartbeat is
 * stale, so the living get a lease's time to check in first.
 */
async function unlockAbandonedJobs(db: Db, log: Log): Promise<void> {
  const abandoned = await query<{ pool_id: string }>(db)`
    select distinct locked_by as pool_id from graphile_worker.jobs
    where locked_at < now() - worker_lease() and pg_postmaster_start_time() < now() - worker_lease()
      and not exists (select from live_workers where locked_by = any(pool_ids))`;
  if (abandoned.length === 0) return;
  const poolIds = abandoned.map((row) => row.pool_id);
  log.warn({ poolIds }, "taking over the jobs of a worker that stopped answering");
  // A frozen worker's transactions would otherwise time out one after another, each taking over the last one's locks.
  await query(db)`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and xact_start is not null and application_name in (
      select connection_name from workers except select connection_name from live_workers)`;
  await query(db)`select graphile_worker.force_unlock_workers(${poolIds}::text[])`;
  await query(db)`delete from workers where seen_at < now() - interval '1 day'`;
}

/** Makes this process known as a worker for as long as its heartbeat runs. */
export function workerNode(db: Db, log: Log, scoringSlots: number, poolIds: () => string[]): WorkerNode {
  const id = newId("node");
  return {
    heartbeat: {
      name: "worker heartbeat",
      everySeconds: 1,
      async run() {
        await query(db)`
          insert into workers (id, pool_ids, scoring_slots) values (${id}, ${poolIds()}, ${scoringSlots})
          on conflict (id) do update set pool_ids = excluded.pool_ids, seen_at = now()`;
        await unlockAbandonedJobs(db, log);
      },
    },
    async leave() {
      await query(db)`delete from workers where id = ${id}`;
    },
  };
}

export async function canScore(db: Db): Promise<boolean> {
  const row = await queryRow<{ can: boolean }>(
    db,
  )`select exists (select from live_workers where scoring_slots > 0) as can`;
  return row.can;
}
