// A benchmark run of HumanEvalPack's Python tasks, against one instant endpoint that reads, writes and submits.
import assert from "node:assert/strict";
import { join } from "node:path";
import { rowSchema } from "../../server/src/challenges/importers/humanevalpack.ts";
import { readJsonLines } from "../../server/src/challenges/importers/json-lines.ts";
import { ADMIN_KEY } from "../arena.ts";
import { bouts as command } from "../program.ts";
import { inTurn, median, printComparisons, timed } from "./figures.ts";
import { startInstantModel } from "./instant-model.ts";
import { baselineFile, pythonTool, type Stage } from "./stage.ts";

const CONCURRENCIES = [1, 2, 4, 8, 16, 32];

export function pythonTasksIn(dataFolder: string) {
  return join(dataFolder, "humanevalpack-python.jsonl");
}

async function publishTasks(stage: Stage, dataSet: string): Promise<string[]> {
  const out = join(stage.folder, "tasks");
  await command(["challenges", "import", "humanevalpack", dataSet, "--task", "write", "--no-check", "--out", out]);
  const added = await command(["challenges", "add", out, "--json"], { BOUTS_URL: stage.url, BOUTS_API_KEY: ADMIN_KEY });
  assert.equal(added.code, 0, added.stderr);
  return JSON.parse(added.stdout).map(({ id }: { id: string }) => id);
}

/** Tries each concurrency three times, as one try would pick by the host's noise. That also warms the side up. */
async function bestConcurrency(rateAt: (concurrency: number) => Promise<number>) {
  const tries = CONCURRENCIES.map((concurrency) => () => rateAt(concurrency));
  const rates = (await inTurn(tries, 3, 0)).map(median);
  return CONCURRENCIES[rates.indexOf(Math.max(...rates))];
}

export async function runs(stage: Stage, dataFolder: string) {
  const dataSet = pythonTasksIn(dataFolder);
  const rows = await readJsonLines(dataSet, rowSchema);
  const solutions = new Map(rows.map((row) => [row.task_id, row.prompt + row.canonical_solution]));
  const { model, close } = await startInstantModel(solutions);
  stage.onClose(close);
  await stage.open();
  const challenge_ids = await publishTasks(stage, dataSet);
  const { bouts: lab } = await stage.user("enterprise");
  const inspect = stage.start(await pythonTool("python"), [baselineFile("inspect_run.py"), dataSet, stage.folder], {
    SCRIPTED_API_KEY: model.apiKey,
    SCRIPTED_BASE_URL: model.baseUrl,
  });

  /** Items a second. `play` gives how many it solved. */
  const rateOf = (play: (concurrency: number) => Promise<number>) => async (concurrency: number) => {
    model.turns = 0;
    const ms = await timed(async () => assert.equal(await play(concurrency), rows.length));
    assert.equal(model.turns, 3 * rows.length);
    return (1000 * rows.length) / ms;
  };
  const ours = rateOf(async (concurrency) => {
    const agent_config = {
      model: model.name,
      api_endpoint: `${model.baseUrl}/chat/completions`,
      api_key: model.apiKey,
    };
    const request = { agent_config, challenge_ids, concurrency };
    const { pass_at_k } = await lab.benchmarks.waitForResults((await lab.benchmarks.create(request)).benchmark_id);
    return Math.round(pass_at_k[0].rate * challenge_ids.length);
  });
  const theirs = rateOf(async (concurrency) => {
    inspect.say(concurrency);
    return Number(await inspect.hear());
  });

  const [ourBest, theirBest] = [await bestConcurrency(ours), await bestConcurrency(theirs)];
  const [bouts, baseline] = await inTurn([() => ours(ourBest), () => theirs(theirBest)], 5, 0);
  const what = `${rows.length} tasks, ${ourBest} and ${theirBest} at once`;
  printComparisons("Items a second in a benchmark run, against Inspect AI", [
    { what, unit: "/s", bouts, baseline, target: 2 },
  ]);
}
