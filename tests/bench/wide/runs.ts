// Suites and benchmark runs: one of many items, and one item of many turns.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import type { Run } from "../../../sdk/src/index.ts";
import { ADMIN_KEY } from "../../arena.ts";
import { agentConfig, NEVER, solver, submit, turnOf, write } from "../../benchmarks/lab.ts";
import { type Script, startScriptedEndpoint } from "../../models/scripted-endpoint.ts";
import type { Tour } from "./tour.ts";

async function model({ stage }: Tour, script: Script) {
  const endpoint = await startScriptedEndpoint("anthropic", (request) => {
    // Kept, they would swell this process's heap, and its collections would count against the server's reads.
    endpoint.requests.length = 0;
    return script(request);
  });
  stage.onClose(endpoint.close);
  return agentConfig(endpoint);
}

/** Gives the run that a `bench` command prints. */
async function bench(tour: Tour, verb: string, args: string[], modelKey = ""): Promise<Run> {
  const settings = { BOUTS_MODEL_API_KEY: modelKey };
  return JSON.parse(await tour.command(`bench ${verb}`, [...args, "--json"], ADMIN_KEY, settings));
}

/** `bench run` follows a whole run, and `bench retry` and `bench cancel` each change every item of one. Gives the first's id. */
async function tourRunCommands(tour: Tour, failedId: string, stuckKey: string) {
  const idle = await model(tour, () => ({ text: "I give up." }));
  const options = ["--model", idle.model, "--endpoint", idle.api_endpoint, "--suite", "wide", "--concurrency", "8"];
  const { benchmark_id, progress } = await bench(tour, "run", options, idle.api_key);
  assert.equal(progress.complete, tour.size.items);
  assert.equal((await bench(tour, "retry", [failedId, "--no-wait"], stuckKey)).progress.queued, tour.size.items);
  assert.equal((await bench(tour, "cancel", [failedId])).progress.cancelled, tour.size.items);
  return benchmark_id;
}

export async function tourManyItems(tour: Tour) {
  const { benchmarks, suites } = tour.stage.admin;
  const challenge_ids = tour.takeSlugs(tour.size.items);
  await tour.time("createSuite", () => suites.create({ name: "wide", challenge_ids }));
  await tour.read("listSuites", () => suites.list());
  await tour.read("getSuite", () => suites.get("wide"));

  const request = { agent_config: await model(tour, solver("full")), benchmark_suite: "wide", concurrency: 8 };
  const { benchmark_id: id } = await tour.time("createRun", () => benchmarks.create(request));
  const { pass_at_k, report_url } = await tour.time("A run of many items", () => benchmarks.waitForResults(id));
  assert.equal(pass_at_k[0].rate, 1);
  await tour.read("getRun", () => benchmarks.get(id));
  await tour.read("listRuns", () => benchmarks.list());
  await tour.read("getRunResults", () => benchmarks.results(id));
  await tour.read("listRunItems", () => benchmarks.items(id, { limit: 100 }));
  await tour.read("compareRuns", () => benchmarks.compare(id, id));
  const lines = await tour.time("exportRun", async () => text(await benchmarks.export(id)));
  assert.equal(lines.trim().split("\n").length, tour.size.items);
  await tour.page("report", report_url);

  const silent = await model(tour, () => NEVER);
  const stuck = await benchmarks.create({ ...request, agent_config: silent });
  await tour.time("cancelRun", () => benchmarks.cancel(stuck.benchmark_id));
  const refused = { ...request, agent_config: { ...silent, api_key: "a-wrong-key" } };
  const failed = await benchmarks.wait((await benchmarks.create(refused)).benchmark_id);
  await tour.time("retryRun", () => benchmarks.retry(failed.benchmark_id, { api_key: "another-wrong-key" }));
  await benchmarks.wait(failed.benchmark_id);

  const unsolved = await tourRunCommands(tour, failed.benchmark_id, silent.api_key);
  const { changes } = await tour.read("compareRuns, every outcome changed", () => benchmarks.compare(id, unsolved));
  assert.equal(changes.length, tour.size.items);

  await tour.command("suites create", ["again", ...challenge_ids]);
  await tour.command("suites show", ["wide"]);
  for (const name of ["suites list", "bench list"]) await tour.command(name);
  for (const name of ["bench status", "bench export"]) await tour.command(name, [id]);
  await tour.command("bench compare", [id, id]);
}

export async function tourManyTurns(tour: Tour) {
  const { benchmarks } = tour.stage.admin;
  const { turns } = tour.size;
  const agent_config = await model(tour, (request) => ({
    text: "I will look at the code once more. ".repeat(20),
    calls:
      turnOf(request) < turns - 1
        ? [{ name: "bash", input: { command: "cat till.py tests/*.py" } }]
        : [write("full"), submit("full")],
  }));
  const { benchmark_id: id } = await benchmarks.create({
    agent_config,
    challenge_ids: tour.takeSlugs(1),
    max_turns: turns,
  });
  // The endpoint runs in this process, and checks the whole conversation at each turn. That time isn't Bouts's.
  const before = performance.eventLoopUtilization();
  const { pass_at_k, report_url } = await benchmarks.waitForResults(id);
  tour.note("An item of many turns, less the endpoint's time", performance.eventLoopUtilization(before).idle);
  assert.equal(pass_at_k[0].rate, 1);
  const { transcript } = await tour.read("getTranscript", () => benchmarks.transcript(id, 1));
  assert.ok(transcript.length > 2 * turns);
  await tour.page("transcript", `${report_url}&item=1`);
}
