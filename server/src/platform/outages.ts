import { query, type Db } from "./database.ts";

/** Records the times in which agents couldn't reach Bouts, so that none of them costs a rating. */
export interface OutageWatch {
  /** Says that this node serves. Call it every second. */
  checkIn: () => Promise<void>;
  /** Says that a request was refused because the database was out of reach. */
  noteRefusal(): void;
}

export function watchOutages(db: Db): OutageWatch {
  let isStarting = true;
  let refusals = 0;
  return {
    noteRefusal() {
      refusals++;
    },
    async checkIn() {
      // The check-in counts as refused until it has succeeded.
      const known = refusals++;
      // A node that starts, and finds that no other has checked in on time, knows that nobody was serving.
      await query(db)`
        with before as (select serving_at from installation for update),
        outage as (
          insert into outages (began_at, ended_at)
          select serving_at, now() from before
          where ${known > 0} or exists (select from current_outage)
            or (${isStarting} and serving_at < now() - interval '1.5 seconds'))
        update installation set serving_at = greatest(now(), before.serving_at) from before`;
      refusals -= known + 1;
      isStarting = false;
    },
  };
}
