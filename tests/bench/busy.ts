// How long a read takes while the same server does heavy work for others.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bouts, IterationRequest } from "../../sdk/src/index.ts";
import { play } from "../arena.ts";
import { openSshClient } from "../attempts/sftp-client.ts";
import { agentConfig, bash, solver, submit, turns, write } from "../benchmarks/lab.ts";
import { type Script, startScriptedEndpoint } from "../models/scripted-endpoint.ts";
import { fix, till } from "../till.ts";
import { boutsPlayers, keepSubmitting } from "./fifty.ts";
import { figure, median, printTable, quantile, timed, verdict } from "./figures.ts";
import type { Stage } from "./stage.ts";
import { modules, READ_TARGET_MS } from "./wide/tour.ts";

const LOAD_MS = 6000;
const FILES = 1990;
const TURNS = 50;
const SOLVED = fix("full", 1, "py");

type Load = () => Promise<unknown>;

function submitting(bouts: Bouts, challengeId: string, files: NonNullable<IterationRequest["files"]>): Load {
  return async () => {
    const { attempt_id } = await bouts.attempts.start(challengeId);
    assert.ok((await play(bouts, attempt_id, { ...SOLVED, files: [...files, ...SOLVED.files] })).solved);
    await bouts.attempts.finish(attempt_id);
  };
}

async function running(stage: Stage, challengeId: string, script: Script, repeats: number): Promise<Load> {
  const endpoint = await startScriptedEndpoint("anthropic", script);
  stage.onClose(endpoint.close);
  const { benchmarks } = (await stage.user("enterprise")).bouts;
  const request = { agent_config: agentConfig(endpoint), challenge_ids: [challengeId], max_turns: TURNS + 1, repeats };
  return async () => {
    const { pass_at_k } = await benchmarks.waitForResults((await benchmarks.create(request)).benchmark_id);
    assert.equal(pass_at_k[0].rate, 1);
  };
}

async function transferring(stage: Stage, bouts: Bouts, challengeId: string): Promise<Load> {
  const client = await openSshClient();
  stage.onClose(client.close);
  await writeFile(join(client.folder, "big.txt"), "x".repeat(20_000_000));
  return async () => {
    const attempt = await bouts.attempts.start(challengeId);
    const { ok, output } = await client.sftp(attempt, "put big.txt\nget big.txt copy.txt");
    assert.ok(ok, output);
    await bouts.attempts.finish(attempt.attempt_id);
  };
}

async function loadsOn(stage: Stage): Promise<Record<string, Load>> {
  const { bouts } = await stage.user();
  const players = await boutsPlayers(stage, "py", 8);
  const starter = Object.fromEntries(modules(FILES, 1).map(({ path, content }) => [`workspace/${path}`, content]));
  const { id: small } = await stage.admin.challenges.publish(await till("small", { language: "py" }));
  const { id: large } = await stage.admin.challenges.publish(await till("large", { language: "py", files: starter }));
  const looks = Array.from({ length: TURNS - 1 }, (_, turn) => [
    turn % 2 ? bash("ls lib | wc -l") : { name: "file_read", input: { path: "till.py" } },
  ]);
  const checks = "assert total([]) == 0\n".repeat(10_000);
  const tests = Array.from({ length: 32 }, (_, n) => ({ path: `tests/test_${n}.py`, content: checks }));
  return {
    "Eight agents submitting": () => keepSubmitting(players, (begun) => begun < 80),
    "A submission of 2,000 new files": submitting(bouts, small, modules(FILES, 2)),
    "A submission of 2,000 changed files": submitting(bouts, large, modules(FILES, 2)),
    "A submission of one 9 MB file": submitting(bouts, small, [
      { path: "big.txt", content: "line\n".repeat(1_500_000) },
    ]),
    "A submission of 7 MB of tests": submitting(bouts, small, tests),
    "A run of ten items": await running(stage, small, solver("full"), 10),
    [`${TURNS} turns among 2,000 files`]: await running(
      stage,
      large,
      turns(...looks, [write("full"), submit("full")]),
      1,
    ),
    "A 20 MB file up and down by SFTP": await transferring(stage, bouts, small),
  };
}

export async function busy(stage: Stage) {
  await stage.open();
  const loads = await loadsOn(stage);
  const { bouts, key } = await stage.user();
  const { attempt_id } = await bouts.attempts.start("small");
  const poller = stage.start(process.execPath, ["tests/bench/poller.ts"], {
    URL: `${stage.url}/api/v1/attempts/${attempt_id}`,
    KEY: key,
  });
  const readsSoFar = async (): Promise<number[]> => {
    poller.say("");
    return JSON.parse(await poller.hear());
  };

  const rows = [];
  for (const [name, load] of Object.entries(loads)) {
    await load();
    await readsSoFar();
    const times: number[] = [];
    for (const end = performance.now() + LOAD_MS; performance.now() < end;) times.push(await timed(load));
    const reads = await readsSoFar();
    const p99 = quantile(reads, 0.99);
    rows.push([name, ...[median(times), median(reads), p99].map(figure), verdict(p99 <= READ_TARGET_MS)]);
  }
  printTable(
    "Work that goes on without a pause, and reads of an attempt meanwhile, in ms",
    ["", "WORK", "READ", "P99", ""],
    rows,
  );
}
