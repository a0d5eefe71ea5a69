import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, it } from "mocha";
import { z } from "zod";
import { allowIdling, openDatabase } from "../../server/src/platform/database.ts";
import { addJob, task } from "../../server/src/platform/jobs.ts";
import { createLog } from "../../server/src/platform/log.ts";
import { workerNode } from "../../server/src/platform/nodes.ts";
import { startWorkers } from "../../server/src/platform/workers.ts";
import { eventually } from "../arena.ts";
import { newDatabase } from "../postgres.ts";

describe("workers", () => {
  it("that have gone silent lose their jobs and their locks at once", async () => {
    const log = createLog("silent");
    const url = await newDatabase();
    const [db, frozen] = [openDatabase(url, log), openDatabase(`${url}&application_name=frozen`, log)];
    try {
      await addJob(db, { name: "note", payload: z.string() }, "held");
      await workerNode(frozen, log, 1, () => ["its-pool"]).heartbeat.run();
      const longAgo = db.raw("now() - interval '1 minute'");
      await db("graphile_worker._private_jobs").update({ locked_by: "its-pool", locked_at: longAgo });
      await db("workers").update({ seen_at: longAgo });
      const stuck = await frozen.transaction();
      await allowIdling(stuck);
      await stuck.raw("select pg_advisory_xact_lock(1)");

      const survivor = workerNode(db, log, 1, () => []);
      await eventually(async () => {
        await survivor.heartbeat.run();
        return db("graphile_worker.jobs").whereNull("locked_by").first();
      });
      await eventually(async () => (await db.raw("select pg_try_advisory_xact_lock(1) as free")).rows[0].free, 10_000);
      await stuck.rollback().catch(() => {});
    } finally {
      await Promise.all([db.destroy(), frozen.destroy()]);
    }
  });

  it("that start while the database is out of reach take jobs once it is back", async () => {
    const log = createLog("silent");
    const [url, otherUrl] = [await newDatabase(), await newDatabase("template0")];
    const [db, other] = [openDatabase(url, log), openDatabase(otherUrl, log)];
    const allow = (yes: boolean) => other.raw(`alter database ${/test_\w+/.exec(url)?.[0]} allow_connections ${yes}`);
    const job = { name: "note", payload: z.string() };
    const done: string[] = [];
    await addJob(db, job, "waiting");

    // graphile-worker prints the refusal by itself.
    const { trace } = console;
    console.trace = () => {};
    await allow(false);
    const workers = startWorkers(url, [{ slots: 2, tasks: [task(job, async (note) => void done.push(note))] }], log);
    try {
      await sleep(300);
      assert.deepEqual(done, []);
      await allow(true);
      await eventually(() => done.length > 0, 15_000);
      assert.deepEqual(done, ["waiting"]);
    } finally {
      console.trace = trace;
      await Promise.all([workers.stop(), db.destroy(), other.destroy()]);
    }
  });

  it("that can't record several jobs' ends give its pool up, and take jobs again", async () => {
    const log = createLog("silent");
    const url = await newDatabase();
    const db = openDatabase(url, log);
    const job = { name: "nap", payload: z.number() };
    const done: number[] = [];
    const naps = [500, 800, 1100, 1400];
    await db.raw(`
      create function refuse() returns trigger language plpgsql as 'begin raise exception ''refused''; end';
      create trigger refuse before delete on graphile_worker._private_jobs for each row execute function refuse()`);
    for (const ms of naps) await addJob(db, job, ms);
    const nap = task(job, (ms) => sleep(ms).then(() => void done.push(ms)));
    const workers = startWorkers(url, [{ slots: naps.length, tasks: [nap] }], log);
    try {
      const [first] = workers.poolIds();
      await eventually(() => !workers.poolIds().includes(first), 15_000);
      assert.deepEqual(done, naps);
      await db.raw("drop function refuse cascade");
      await addJob(db, job, 0);
      await eventually(() => done.includes(0));
    } finally {
      await Promise.all([workers.stop(), db.destroy()]);
    }
  });
});
