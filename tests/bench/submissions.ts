// Scoring a 50-test suite: one submission on an idle host, and as many as the host can take.
import assert from "node:assert/strict";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { workerOf } from "../program.ts";
import { boutsPlayers, CASES, keepSubmitting, type Language, LANGUAGES, type Player, solution } from "./fifty.ts";
import { type Comparison, figure, inTurn, printComparisons, printTable, timed } from "./figures.ts";
import { processorTime } from "./processes.ts";
import { baselineFile, PLAIN_ENV, PYTHON, pythonTool, run, type Stage } from "./stage.ts";

const BOTH: Language[] = ["py", "js"];

/** Long enough for what a submission leaves to do, such as starting a spare sandbox. */
const IDLE_MS = 120;
const CLIENTS = 8;
const BURST_MS = 3000;

/** Servers run for long, so they are timed once V8 has compiled most of their code. */
const WARM_UP_SUBMISSIONS = 1000;

function startBareServer(stage: Stage) {
  return stage.startBaseline("bare-server.ts", { CASES: JSON.stringify(CASES), PYTHON: JSON.stringify(PYTHON) });
}

function barePlayer(url: string, language: Language): Player {
  let number = 0;
  return {
    async ready() {
      const { code, passes } = solution(language, ++number);
      return async () => {
        const response = await fetch(url, { method: "POST", body: JSON.stringify({ language, code }) });
        assert.deepEqual(await response.json(), { passed: passes });
      };
    },
  };
}

/** It gets right solutions alone, because a runner takes long to describe failures. */
async function testRunnerPlayer({ folder }: Stage, language: Language): Promise<Player> {
  const { program, args, suite, module, passed } = {
    py: {
      program: await pythonTool("pytest"),
      args: ["-q"],
      suite: "test_till.py",
      module: "till.py",
      passed: /^50 passed/m,
    },
    js: {
      program: process.execPath,
      args: ["--test"],
      suite: "till-suite.mjs",
      module: "till.mjs",
      passed: /pass 50$/m,
    },
  }[language];
  await copyFile(baselineFile(suite), join(folder, suite));
  await writeFile(join(folder, "cases.json"), JSON.stringify(CASES));
  // Other tools in the same environment bring plug-ins, which pytest alone wouldn't load.
  const options = { cwd: folder, env: { ...PLAIN_ENV, PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } };
  return {
    async ready() {
      await writeFile(join(folder, module), solution(language, 2).code);
      return async () => assert.match((await run(program, [...args, suite], options)).stdout, passed);
    },
  };
}

function onIdleHost(player: Player) {
  return async () => {
    const submit = await player.ready();
    await sleep(IDLE_MS);
    return timed(submit);
  };
}

async function warmUp(...sides: Player[][]) {
  for (const players of sides) await keepSubmitting(players, (begun) => begun < WARM_UP_SUBMISSIONS);
}

export async function latency(stage: Stage) {
  await stage.open();
  const bare = await startBareServer(stage);
  const comparisons: Comparison[] = [];
  for (const language of BOTH) {
    const players = await boutsPlayers(stage, language, CLIENTS);
    const barePlayers = players.map(() => barePlayer(bare.url, language));
    await warmUp(players, barePlayers);
    const sides = [players[0], barePlayers[0], await testRunnerPlayer(stage, language)];
    const [bouts, cold, runner] = await inTurn(sides.map(onIdleHost), 30, 2);
    const what = `${LANGUAGES[language]}, against`;
    comparisons.push(
      { what: `${what} the bare server`, unit: "ms", bouts, baseline: cold, target: 1 },
      {
        what: `${what} ${language === "py" ? "pytest" : "node --test"}`,
        unit: "ms",
        bouts,
        baseline: runner,
        target: 3,
      },
    );
  }
  printComparisons("Submit to stored result, 50 tests, idle host", comparisons);
}

/** Bursts of submissions to one server, and the processor time that they took. */
function bursts(serverPids: number[], players: Player[]) {
  const spent: Record<string, number> = {};
  let submissions = 0;
  return {
    rate: async () => {
      const before = Object.entries(processorTime(serverPids));
      const start = performance.now();
      const count = await keepSubmitting(players, () => performance.now() - start < BURST_MS);
      const rate = (1000 * count) / (performance.now() - start);
      await sleep(IDLE_MS);
      const after: Record<string, number> = processorTime(serverPids);
      for (const [part, ms] of before) spent[part] = (spent[part] ?? 0) + after[part] - ms;
      submissions += count;
      return rate;
    },
    costs: () => Object.values(spent).map((ms) => figure(ms / submissions)),
  };
}

export async function sustained(stage: Stage) {
  await stage.open();
  const bare = await startBareServer(stage);
  const comparisons: Comparison[] = [];
  const costs: string[][] = [];
  for (const language of BOTH) {
    const what = LANGUAGES[language];
    const players = await boutsPlayers(stage, language, CLIENTS);
    const barePlayers = players.map(() => barePlayer(bare.url, language));
    await warmUp(players, barePlayers);
    const ours = bursts([stage.pid, workerOf(stage.pid)], players);
    const theirs = bursts([bare.pid], barePlayers);
    const [bouts, baseline] = await inTurn([ours.rate, theirs.rate], 5, 0);
    comparisons.push({ what, unit: "/s", bouts, baseline, target: 0.7 });
    costs.push([`${what}, Bouts`, ...ours.costs()], [`${what}, bare server`, ...theirs.costs()]);
  }
  printComparisons(`Scored submissions a second, ${CLIENTS} clients, against the bare server`, comparisons);
  printTable(
    "Processor time for one of them, in ms",
    ["", "SERVER", "POSTGRES", "CLIENT", "SANDBOXES AND THE REST"],
    costs,
  );
}
