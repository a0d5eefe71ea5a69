// Runs an existing JavaScript suite against a stand-in for the submission. Its reads block, as the suite's calls do.
import { readSync, writeFileSync } from "node:fs";
import { format } from "node:util";
import { messageOf } from "../../platform/errors.ts";
import { CHANNEL, isRelayed, LineSplitter, toLine } from "../wire/lines.ts";
import { type FromRunner, type Job, STAND_IN, STEPS, type SuiteSource } from "../wire/messages.ts";
import { evaluate, watchRealm } from "./realm.ts";
import { readReply } from "./replies.ts";
import { describeError, Reporter } from "./reporter.ts";
import { type Exchange, StandIn } from "./stand-in.ts";
import { Steps } from "./steps.ts";

const splitter = new LineSplitter();
const chunk = Buffer.alloc(64 * 1024);
const unread: Buffer[] = [];

/** The line is good until the next call. */
function nextLine(): Buffer {
  for (;;) {
    const line = unread.shift();
    if (line) return line;
    const length = readSync(CHANNEL, chunk);
    if (length === 0) process.exit();
    unread.push(...splitter.split(chunk.subarray(0, length)));
  }
}

function send(...messages: FromRunner[]): void {
  if (messages.length > 0) writeFileSync(CHANNEL, messages.map(toLine).join(""));
}

const exchange: Exchange = (call, resolve) => {
  writeFileSync(CHANNEL, toLine([0, call]));
  try {
    return readReply(nextLine(), resolve);
  } catch (error) {
    send({ type: "abandon", reason: messageOf(error) });
    // The server ends this process, so the suite never sees an error that it could catch.
    for (;;) nextLine();
  }
};

/** What the suite finds in scope, and what it gets by importing the module. */
function standInFor(
  suite: SuiteSource,
  unloadable: string | undefined,
  { fail }: Steps,
): { names: object; exports: unknown } {
  const { exports, returned } = evaluate(suite.module, suite.reference, {});
  const reference: Record<string, unknown> = { ...Object(returned), ...Object(exports) };
  const refuse: Exchange = () => {
    throw new Error(unloadable);
  };
  const standIn = new StandIn({ ...suite, exchange: unloadable === undefined ? exchange : refuse, fail, reference });
  const entryPoints = new Map(suite.entryPoints.map((name) => [name, standIn.entryPoint(suite.module, name)]));
  const swap = (value: unknown): unknown => [...entryPoints].find(([name]) => reference[name] === value)?.[1] ?? value;
  const names = {
    ...Object.fromEntries(Object.entries(reference).map(([name, value]) => [name, swap(value)])),
    ...Object.fromEntries(entryPoints),
  };
  const __esModule: unknown = Object(exports).__esModule;
  return { names, exports: typeof exports === "function" ? swap(exports) : { ...names, __esModule } };
}

async function runSuite(job: Job<SuiteSource>): Promise<void> {
  const { source: suite } = job;
  const reporter = new Reporter(job, send);
  const unloadable = new Map(job.unloadable).get(suite.module);
  const steps = new Steps(job, reporter, (step) => {
    if (unloadable !== undefined) reporter.fail(new Error(unloadable));
    send({ type: "step", step });
  });
  const { names, exports } = standInFor(suite, unloadable, steps);
  if (unloadable === undefined) {
    send({ type: "load", key: suite.module, entryPoints: suite.entryPoints });
    nextLine();
  }
  const assert = (holds: unknown, ...message: unknown[]): void => {
    if (!holds) steps.fail(new Error(`console.assert failed. ${format(...message)}`));
  };
  const scope = { ...names, [STEPS]: steps, console: { ...console, assert }, process: steps.process };
  const modules = { [STAND_IN]: exports, process: scope.process, "node:process": scope.process };
  process.on("unhandledRejection", steps.fail);
  await evaluate("the suite", suite.code, modules, scope).returned;
  await new Promise(setImmediate);
  process.off("unhandledRejection", steps.fail);
  reporter.finish();
}

async function main(): Promise<void> {
  const isRealmUntouched = watchRealm();
  do {
    send({ type: "ready" });
    await runSuite(JSON.parse(nextLine().toString())).catch((error: unknown) =>
      send({ type: "unusable", reason: describeError(error) }),
    );
    while (isRelayed(nextLine()));
  } while (isRealmUntouched());
  process.exit();
}

void main();
