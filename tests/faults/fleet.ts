// Two API nodes and two workers as processes of their own, on one Postgres, and the ways to hurt them.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bouts } from "../../sdk/src/index.ts";
import { openCluster } from "../../server/src/platform/cluster.ts";
import { openDatabase } from "../../server/src/platform/database.ts";
import { createLog } from "../../server/src/platform/log.ts";
import { ADMIN_KEY, eventually } from "../arena.ts";
import { isRunning, serve } from "../program.ts";

const SLOTS = 2;

export async function startFleet() {
  const folder = await mkdtemp(join(tmpdir(), "bouts-faults-"));
  const cluster = await openCluster(folder, "refuse");
  const db = openDatabase(cluster.url, createLog("silent"));
  const env = {
    DATABASE_URL: cluster.url,
    BOUTS_DATA_DIR: folder,
    BOUTS_PORT: "0",
    BOUTS_SFTP_PORT: "0",
    BOUTS_ADMIN_KEY: ADMIN_KEY,
    BOUTS_RATE_LIMITS: "off",
    BOUTS_BUNDLED: "off",
    BOUTS_OUTBOUND_ALLOW: "127.0.0.1",
    BOUTS_SCORING_SLOTS: String(SLOTS),
  };
  const apis = [await serve(env, "api"), await serve(env, "api")];
  const workers = [await serve(env, "worker"), await serve(env, "worker")];
  let turn = 0;

  const scoringJobs = () =>
    db("graphile_worker.jobs").where({ task_identifier: "score_submission" }).whereNotNull("locked_by");

  /** Stops a worker dead while it holds a job. The function that it gives times the takeover, in seconds. */
  async function freezeWorker(pid: number) {
    const held = await eventually(async () => {
      process.kill(pid, "SIGSTOP");
      const jobs = await scoringJobs().select("id", "locked_by");
      if (new Set(jobs.map((job) => job.locked_by)).size === workers.length) return jobs;
      process.kill(pid, "SIGCONT");
      return undefined;
    });
    const began = performance.now();
    return async () => {
      const stillHeld = () =>
        scoringJobs().whereIn(
          ["id", "locked_by"],
          held.map((job) => [job.id, job.locked_by]),
        );
      const waiting = () =>
        db("graphile_worker.jobs")
          .whereIn(
            "id",
            held.map((job) => job.id),
          )
          .whereNull("locked_by");
      await eventually(async () => (await stillHeld()).length + (await waiting()).length === 0, 60_000);
      return (performance.now() - began) / 1000;
    };
  }

  return {
    db,

    /** Each try goes to the next API node, as a load balancer would send it. */
    client(apiKey: string) {
      const balanced = async (request: Request) => {
        const { pathname, search } = new URL(request.url);
        const { method, headers, signal } = request;
        const body = request.body && (await request.text());
        return fetch(`${apis[turn++ % apis.length]?.url}${pathname}${search}`, { method, headers, signal, body });
      };
      return new Bouts({ url: apis[0]?.url, apiKey, fetch: balanced, maxRetries: 30 });
    },

    /** Each of these gives the seconds until a lost job was resumed, if one was lost. */
    faults: {
      async "SIGKILL of a worker"() {
        const [victim] = workers;
        if (!victim) throw new Error("no worker");
        const resumed = await freezeWorker(victim.pid);
        await victim.end("SIGKILL");
        const seconds = await resumed();
        workers.shift();
        workers.push(await serve(env, "worker"));
        return seconds;
      },
      async "SIGKILL of an API node"() {
        await apis[0]?.end("SIGKILL");
        apis.push(await serve(env, "api"));
        apis.shift();
        return undefined;
      },
      async "a crash of Postgres"() {
        const pid = Number.parseInt(await readFile(join(folder, "postgres/postmaster.pid"), "utf8"), 10);
        process.kill(pid, "SIGQUIT");
        await eventually(async () => !isRunning(pid) && (await db.raw("select 1").catch(() => false)));
        return undefined;
      },
      async "a frozen worker that wakes again"() {
        const pid = workers[0]?.pid ?? Number.NaN;
        const resumed = await freezeWorker(pid);
        return resumed().finally(() => process.kill(pid, "SIGCONT"));
      },
    },

    /** The output of each node that has died by itself. */
    casualties: () =>
      [...apis, ...workers].filter(({ pid }) => !isRunning(pid)).map((node) => node.output().slice(-3000)),

    async stop() {
      const codes = await Promise.all([...apis, ...workers].map((node) => node.end("SIGINT")));
      await db.destroy();
      await cluster.stop();
      await rm(folder, { recursive: true });
      return codes;
    },
  };
}
