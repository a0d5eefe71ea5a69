// Everything that Bouts does, on a large input and on a tenth of it.
import assert from "node:assert/strict";
import { operations } from "../../../generated/operations.ts";
import { figure, median, printTable, quantile, verdict } from "../figures.ts";
import { pythonTasksIn } from "../runs.ts";
import { Stage } from "../stage.ts";
import { tourAttempts, tourHelpers, tourSftp, tourWebhooks } from "./attempts.ts";
import { tourAuthoring, tourChallenges, tourKeys, tourProgram, tourRatings } from "./catalogue.ts";
import { tourMcp } from "./mcp.ts";
import { tourManyItems, tourManyTurns } from "./runs.ts";
import { READ_TARGET_MS, type Size, Tour } from "./tour.ts";

const GROWTH = 10;
const HELP_TARGET_MS = 150;

/** With the starter's own, the files come to just under the limit of 2,000. */
const LARGE: Size = { files: 1990, challenges: 10_000, items: 1000, turns: 200 };
const SMALL: Size = { files: 199, challenges: 1000, items: 100, turns: 20 };

const STOPS = [
  tourChallenges,
  tourAuthoring,
  tourKeys,
  tourAttempts,
  tourHelpers,
  tourMcp,
  tourSftp,
  tourWebhooks,
  tourRatings,
  tourManyItems,
  tourManyTurns,
  tourProgram,
];

async function* roundsOf(stop: (typeof STOPS)[number], tour: Tour, dataSet: string) {
  const visit = stop(tour, dataSet);
  if (visit instanceof Promise) await visit;
  else yield* visit;
}

/** Both sizes make each stop in turn, and swap wherever it yields, so that a change in the host's speed falls on them alike. */
async function timesOf(tours: Tour[], dataSet: string) {
  for (const tour of tours) await tour.open();
  for (const stop of STOPS) {
    const visits = new Set(tours.map((tour) => roundsOf(stop, tour, dataSet)));
    while (visits.size > 0) for (const visit of visits) if ((await visit.next()).done) visits.delete(visit);
  }
  assert.deepEqual(
    operations.map(({ id }) => id).filter((id) => tours.some((tour) => !tour.times.has(id))),
    [],
    "These operations are not timed.",
  );
  return tours.map((tour) => tour.times);
}

export async function wide(stage: Stage, dataFolder: string) {
  const smallStage = new Stage();
  stage.onClose(() => smallStage.close());
  const [small, large] = await timesOf(
    [new Tour(smallStage, SMALL), new Tour(stage, LARGE)],
    pythonTasksIn(dataFolder),
  );
  const rows = Array.from(large, ([name, { isRead, samples }]) => {
    const [before, after] = [median(small.get(name)?.samples ?? []), median(samples)];
    const p99 = quantile(samples, 0.99);
    const limitMs = isRead ? READ_TARGET_MS : name === "bouts --help" ? HELP_TARGET_MS : Infinity;
    const tail = limitMs < Infinity ? [p99, Math.max(...samples)].map(figure) : ["", ""];
    const isMet = after <= GROWTH * before && p99 <= limitMs;
    return [name, figure(before), figure(after), `${(after / before).toFixed(1)}x`, ...tail, verdict(isMet)];
  });
  const title = `Median ms on a small input and on one ${GROWTH} times as large, with the tail of each large read`;
  printTable(title, ["", "SMALL", "LARGE", "GROWTH", "P99", "MOST", ""], rows);
}
