import { Readable } from "node:stream";
import type { ItemTranscript, Run } from "../../../generated/types.ts";
import type { Handlers, HandlersOf } from "../platform/api.ts";
import { readPage } from "../platform/cursors.ts";
import type { Db } from "../platform/database.ts";
import { notFound, Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { compareRuns, type Side } from "./comparison.ts";
import { listItems, readPlayedChallenges } from "./item-store.ts";
import { findRun, listRuns, readOutcomes, type RunRow } from "./run-store.ts";
import { RUN_ENDED } from "./schedule.ts";
import { outcomesOf } from "./statistics.ts";
import type { SuiteReader } from "./suite-reader.ts";
import { readTranscripts } from "./transcript.ts";
import { presentItem, presentResults, presentRun, resultFigures } from "./views.ts";

/** How many transcripts an export holds in memory at once. */
const EXPORT_BATCH = 10;

async function readItemTranscripts(db: Db, runId: string, after: number, count: number): Promise<ItemTranscript[]> {
  const rows = await listItems(db, runId, { after }, count);
  const parts = await readTranscripts(
    db,
    rows.map((row) => row.attempt_id),
  );
  return rows.map((row, index) => ({ ...presentItem(row), transcript: parts[index]?.entries ?? [] }));
}

async function* exportLines(db: Db, run: RunRow): AsyncIterable<string> {
  for (let after = 0; after < run.challenge_count * run.settings.repeats; after += EXPORT_BATCH) {
    for (const item of await readItemTranscripts(db, run.id, after, EXPORT_BATCH)) yield `${JSON.stringify(item)}\n`;
  }
}

function noResults({ status, ended_at, failure }: Run): Problem {
  if (ended_at !== null) {
    return new Problem(409, "no_results", `The run has no complete item. ${failure ?? "It was cancelled."}`);
  }
  const detail = `The run is ${status}, so it has no results yet. Ask again with ?wait=30 to wait for them.`;
  return new Problem(409, "results_not_ready", detail);
}

export function readHandlers(
  platform: Platform,
  challengesOf: SuiteReader,
): HandlersOf<
  "listRuns" | "getRun" | "getRunResults" | "listRunItems" | "getTranscript" | "exportRun" | "compareRuns"
> {
  const { secrets, signals } = platform;

  function awaitRun({ db, caller, params, watch }: Parameters<Handlers["getRun"]>[0]): Promise<RunRow> {
    return signals.wait({
      topic: RUN_ENDED,
      subject: params.benchmark_id,
      seconds: params.wait,
      signal: watch(),
      read: () => findRun(db, caller.ownerId, params.benchmark_id),
      isOver: (run) => run.ended_at !== null,
    });
  }

  return {
    async listRuns({ db, caller, params: { cursor, limit } }) {
      const { rows, next_cursor } = await readPage(secrets, {
        list: "runs",
        cursor,
        limit,
        fetch: (before, count) => listRuns(db, caller.ownerId, before, count),
        positionOf: (row) => row.id,
      });
      const runs = [];
      for (const row of rows) runs.push(await presentRun(db, platform, row));
      return { runs, next_cursor };
    },

    getRun: async (request) => presentRun(request.db, platform, await awaitRun(request)),

    async getRunResults(request) {
      const row = await awaitRun(request);
      const run = await presentRun(request.db, platform, row);
      const figures = resultFigures(row);
      if (!figures) throw noResults(run);
      return presentResults(platform, run, figures.scores);
    },

    async listRunItems({ db, caller, params: { benchmark_id, status, cursor, limit } }) {
      const { id } = await findRun(db, caller.ownerId, benchmark_id);
      const { rows, next_cursor } = await readPage(secrets, {
        list: "items",
        cursor,
        limit,
        fetch: (after, count) => listItems(db, id, { after: Number(after ?? 0), status }, count),
        positionOf: (row) => String(row.item_number),
      });
      return { items: rows.map(presentItem), next_cursor };
    },

    async getTranscript({ db, caller, params: { benchmark_id, item_number } }) {
      const { id } = await findRun(db, caller.ownerId, benchmark_id);
      const [item] = await readItemTranscripts(db, id, item_number - 1, 1);
      if (!item) throw notFound("item", String(item_number));
      return item;
    },

    exportRun: async ({ db, caller, params }) =>
      Readable.from(exportLines(db, await findRun(db, caller.ownerId, params.benchmark_id)), { objectMode: false }),

    async compareRuns({ db, caller, params }) {
      const readSide = async (id: string): Promise<Side> => {
        const run = await findRun(db, caller.ownerId, id);
        const challenges = await challengesOf(run.suite_id);
        const outcomes = (await readOutcomes(db, id)) ?? outcomesOf(await readPlayedChallenges(db, run));
        return {
          run,
          outcomes: outcomes.flatMap(([slug, outcome]) => {
            const challenge = challenges.get(slug);
            return challenge ? { challenge, outcome } : [];
          }),
        };
      };
      return compareRuns(...(await Promise.all([readSide(params.baseline_id), readSide(params.benchmark_id)])));
    },
  };
}
