// Runs hidden tests that are written against "bouts/test".
import { messageOf } from "../../platform/errors.ts";
import * as testApi from "../test-api.ts";
import { openChannel } from "../wire/channel.ts";
import { isRelayed, toLine } from "../wire/lines.ts";
import type { Call, FromRunner, Job, Source, ToRunner } from "../wire/messages.ts";
import { declaredTests } from "./declared-tests.ts";
import { evaluate, watchRealm } from "./realm.ts";
import { type Answer, readReply } from "./replies.ts";
import { describeError, Reporter } from "./reporter.ts";
import { type Link, LinkedSubmission } from "./submission.ts";

type Tests = Extract<Source, { runner: "tests" }>;

const write = openChannel((line) => (isRelayed(line) ? session?.onReply(line) : obey(JSON.parse(line.toString()))));
let unsentCalls = "";

function send(...messages: FromRunner[]): void {
  const text = unsentCalls + messages.map(toLine).join("");
  unsentCalls = "";
  if (text !== "") write(text);
}

class Session implements Link {
  readonly #job: Job<Tests>;
  readonly #reporter: Reporter;
  readonly #waiting = new Map<unknown, (answer: Answer) => void>();
  readonly #loads = new Map<string, Promise<void>>();
  #lastLoad = Promise.resolve();
  #lastId = 0;
  #isOver = false;
  onLoaded = (): void => {};

  constructor(job: Job<Tests>) {
    this.#job = job;
    this.#reporter = new Reporter(job, send);
  }

  async run(): Promise<void> {
    try {
      evaluate("hidden tests", this.#job.source.code, { "bouts/test": testApi });
    } catch (error) {
      return send({ type: "unusable", reason: describeError(error) });
    }
    const tests = declaredTests.splice(0).toSorted((a, b) => Number("severity" in a) - Number("severity" in b));
    const submission = new LinkedSubmission(this);
    const fail = (error: unknown): void => this.#reporter.fail(error);
    for (const test of tests) {
      if (!this.#reporter.begin(test)) continue;
      try {
        await test.body({ submission, random: this.#reporter.random });
      } catch (error) {
        fail(error);
      }
      await submission.stopServices().catch(fail);
    }
    this.#isOver = true;
    this.#reporter.finish();
  }

  load(key: string): Promise<void> {
    const unloadable = this.#job.unloadable.find(([known]) => known === key);
    if (unloadable) {
      const error = new Error(unloadable[1]);
      this.#reporter.fail(error);
      return Promise.reject(error);
    }
    const earlier = this.#loads.get(key);
    if (earlier) return earlier;
    // One at a time, so that the server knows which module to blame.
    this.#lastLoad = this.#lastLoad.then(() => this.#requestLoad(key));
    this.#loads.set(key, this.#lastLoad);
    return this.#lastLoad;
  }

  #requestLoad(key: string): Promise<void> {
    return new Promise((resolve) => {
      this.onLoaded = resolve;
      if (!this.#isOver) send({ type: "load", key });
    });
  }

  ask(call: Call): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#isOver) return;
      this.#lastId += 1;
      this.#waiting.set(this.#lastId, (answer) => (answer.threw ? reject(answer.value) : resolve(answer)));
      // Calls that are made together leave together, and so start together.
      if (unsentCalls === "") void Promise.resolve().then(() => send());
      unsentCalls += toLine([this.#lastId, call]);
    });
  }

  onReply(line: Buffer): void {
    if (this.#isOver) return;
    try {
      const answer = readReply(line, ([handle]) => Number(handle));
      const settle = this.#waiting.get(answer.id);
      if (!settle) throw new Error("A reply answers no call.");
      this.#waiting.delete(answer.id);
      settle(answer);
    } catch (error) {
      send({ type: "abandon", reason: messageOf(error) });
    }
  }
}

const isRealmUntouched = watchRealm();
let session: Session | undefined;

function obey(message: ToRunner<Tests>): void {
  if (message.type === "loaded") return session?.onLoaded();
  if (message.type === "job") {
    session = new Session(message);
    return void session.run();
  }
  session = undefined;
  if (!isRealmUntouched()) process.exit();
  send({ type: "ready" });
}

// A test may start a call that fails, and await it only later.
process.on("unhandledRejection", () => {});

send({ type: "ready" });
