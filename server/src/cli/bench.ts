import { InvalidArgumentError, Option, type Command } from "commander";
import type { ModelProtocol, Run, WeightClass } from "../../../generated/types.ts";
import type { Bouts } from "../../../sdk/src/index.ts";
import { describeComparison, describeProgress, describeRun, describeRuns } from "./bench-text.ts";
import { collect, connect, print, type JsonOption } from "./client.ts";
import { addSuitesCommands } from "./suites.ts";

interface WaitOption extends JsonOption {
  wait?: boolean;
}

interface KeyOption extends WaitOption {
  modelKey?: string;
}

interface RunOptions extends KeyOption {
  model: string;
  endpoint: string;
  protocol?: ModelProtocol;
  systemPrompt?: string;
  temperature?: number;
  suite: string;
  challenges?: string[];
  ceiling?: WeightClass;
  label?: string;
  repeats?: number;
  concurrency?: number;
  maxTurns?: number;
  maxTokens?: number;
  maxOutputTokens?: number;
}

/** The server knows each option's range. */
function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

function keyOption(): Option {
  const description = "the endpoint's key; prefer the variable, since others on this machine can see a flag";
  return new Option("--model-key <key>", description).env("BOUTS_MODEL_API_KEY");
}

/** Shows a bar on standard error, or a line now and then where that isn't a terminal. */
async function follow(bouts: Bouts, run: Run): Promise<Run> {
  const { SingleBar } = (await import("cli-progress")).default;
  console.error(`Waiting for ${run.benchmark_id}. It goes on if you stop this command.`);
  const bar = new SingleBar({ format: "{bar} {percentage}% {state}", noTTYOutput: true, notTTYSchedule: 30_000 });
  const stateOf = (latest: Run): object => {
    const minutes = Math.ceil((Date.parse(latest.estimated_completion) - Date.now()) / 60_000);
    const isMeasured = latest.ended_at === null && latest.estimate_sample_count > 0;
    return { state: describeProgress(latest) + (isMeasured ? `, about ${Math.max(1, minutes)} min left` : "") };
  };
  bar.start(100, run.progress.percentage, stateOf(run));
  const onProgress = (latest: Run): void => bar.update(latest.progress.percentage, stateOf(latest));
  return bouts.benchmarks.wait(run.benchmark_id, { onProgress }).finally(() => bar.stop());
}

/** Prints a run, with its results if it has any. One that was waited for and didn't complete is a failure. */
async function show(bouts: Bouts, given: Run, options: WaitOption): Promise<void> {
  const run = options.wait && given.ended_at === null ? await follow(bouts, given) : given;
  const hasResults = run.ended_at !== null && run.progress.complete > 0;
  print(
    options,
    { ...run, results: hasResults ? await bouts.benchmarks.results(run.benchmark_id) : undefined },
    describeRun,
  );
  if (options.wait && run.status !== "complete") process.exitCode = 1;
}

async function startRun(options: RunOptions): Promise<void> {
  const { model, protocol, temperature, challenges, label, repeats, concurrency } = options;
  const bouts = await connect("lab");
  const run = await bouts.benchmarks.create({
    agent_config: {
      model,
      api_endpoint: options.endpoint,
      api_key: options.modelKey,
      system_prompt: options.systemPrompt,
      protocol,
      temperature,
    },
    ...(challenges ? { challenge_ids: challenges } : { benchmark_suite: options.suite }),
    weight_class_ceiling: options.ceiling,
    label,
    repeats,
    concurrency,
    max_turns: options.maxTurns,
    max_tokens: options.maxTokens,
    max_output_tokens: options.maxOutputTokens,
  });
  await show(bouts, run, options);
}

async function exportRun(id: string): Promise<void> {
  const [bouts, { pipeline }] = await Promise.all([connect("lab"), import("node:stream/promises")]);
  await pipeline(await bouts.benchmarks.export(id), process.stdout).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

export function addBenchCommands(program: Command): void {
  const bench = program.command("bench").description("play a model against a suite, with an enterprise or admin key");
  const command = (usage: string, description: string): Command =>
    bench.command(usage).description(description).option("--json", "print JSON");

  command("run", "start a run, and wait for its results")
    .requiredOption("--model <name>", "the model's name at the endpoint")
    .requiredOption("--endpoint <url>", "the full URL, ending in /messages or /chat/completions")
    .addOption(keyOption())
    .option("--protocol <protocol>", "anthropic or openai, if the URL doesn't tell")
    .option("--system-prompt <text>", "sent as it is")
    .option("--temperature <number>", "left to the endpoint by default", number)
    .option("--suite <suite>", "a name, or name@version", "bouts-standard-v2")
    .addOption(new Option("--challenges <challenge...>", "ids or slugs, in place of a suite").conflicts("suite"))
    .option("--ceiling <weight_class>", "leave out heavier challenges")
    .option("--label <text>", "your own name for the run")
    .option("--repeats <number>", "plays of each challenge: 1 by default", number)
    .option("--concurrency <number>", "items at once: 4 by default", number)
    .option("--max-turns <number>", "for one item: 100 by default", number)
    .option("--max-tokens <number>", "input and output for one item: 5000000 by default", number)
    .option("--max-output-tokens <number>", "for one turn: 8192 by default", number)
    .option("--no-wait", "return as soon as it is accepted")
    .action(startRun);

  command("status <benchmark_id>", "show a run's progress, or its results")
    .option("--wait", "wait for its end")
    .action(async (id: string, options: WaitOption) => {
      const bouts = await connect("lab");
      await show(bouts, await bouts.benchmarks.get(id), options);
    });

  command("compare <baseline_id> <candidate_id>", "say whether one run is better than another").action(
    async (baseline: string, candidate: string, options: JsonOption) =>
      print(options, await (await connect("lab")).benchmarks.compare(baseline, candidate), describeComparison),
  );

  command("list", "list your runs, newest first").action(async (options: JsonOption) =>
    print(options, await collect((await connect("lab")).benchmarks.list({ limit: 100 })), describeRuns),
  );

  command("export <benchmark_id>", "print each item with its transcript, as JSON Lines").action(exportRun);

  command("cancel <benchmark_id>", "stop a run, and keep its complete items").action(
    async (id: string, options: JsonOption) => {
      const bouts = await connect("lab");
      await show(bouts, await bouts.benchmarks.cancel(id), options);
    },
  );

  command("retry <benchmark_id>", "play a run's errored items again, and wait for its results")
    .addOption(keyOption())
    .option("--no-wait", "return as soon as it is accepted")
    .action(async (id: string, options: KeyOption) => {
      const bouts = await connect("lab");
      await show(bouts, await bouts.benchmarks.retry(id, { api_key: options.modelKey }), options);
    });

  addSuitesCommands(program);
}
