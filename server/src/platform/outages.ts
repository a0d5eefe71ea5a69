import { query, type Db } from "./database.ts";

/** Records the times in which agents couldn't reach Bouts, so that none of them costs a rating. */
export interface OutageWatch {
  /** Says that this node serves. Call it every second. */
  checkIn(): Promise<void>;
  /** Says that a request was refused because the database was out of reach. */
  noteRefusal(): void;
}

/** The silence, from all API nodes together, that counts as an outage: while one runs, and before one starts. */
const SILENCE_SECONDS = { running: 10, starting: 1.5 };

export function watchOutages(db: Db): OutageWatch {
  let silence = SILENCE_SECONDS.starting;
  let refusals = 0;
  return {
    noteRefusal() {
      refusals++;
    },
    async checkIn() {
      const known = refusals;
      await query(db)`
        with before as (select serving_at from installation for update),
        outage as (
          insert into outages (began_at, ended_at)
          select serving_at, now() from before
          where ${known > 0} or serving_at < now() - make_interval(secs => ${silence}))
        update installation set serving_at = greatest(now(), before.serving_at) from before`;
      refusals -= known;
      silence = SILENCE_SECONDS.running;
    },
  };
}
