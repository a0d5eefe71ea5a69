import { z } from "zod";
import type { FileTree } from "../platform/file-tree.ts";
import { TestClock } from "./clock.ts";
import type { Contestant } from "./contestant.ts";
import type { Peer } from "./peer.ts";
import type { HiddenTest, TestReport } from "./types.ts";
import { isRelayed, toLine } from "./wire/lines.ts";
import { DRIVER_PREFIX, type FromRunner, type Job } from "./wire/messages.ts";

const fromRunner = z.discriminatedUnion("type", [
  z.object({ type: z.literal("load"), key: z.string(), entryPoints: z.array(z.string()).optional() }),
  z.object({
    type: z.literal("begin"),
    name: z.string().min(1),
    severity: z.enum(["critical", "high", "medium", "low"]).optional(),
  }),
  z.object({ type: z.literal("step"), step: z.number() }),
  z.object({ type: z.literal("end"), failure: z.string().optional() }),
  z.object({ type: z.literal(["abandon", "unusable"]), reason: z.string() }),
  z.object({ type: z.literal("done") }),
]);

export interface RoundRequest {
  runner: Peer;
  contestant: Contestant;
  job: Job;
  hiddenFiles: FileTree;
  /** Without a name, the limit for whatever runs between tests. */
  limitMs(testName?: string): number;
  stopsAtFailure?: boolean;
  onReport(report: TestReport): void;
}

/** Why a round ended before its last test. */
export interface Interruption {
  by: "submission" | "tests";
  reason: string;
  /** The step of a script-style suite that was running. */
  step: number | undefined;
}

function readMessage(line: Buffer): FromRunner {
  try {
    return fromRunner.parse(JSON.parse(line.toString()));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : "It wrote to descriptor 3.";
    return { type: "unusable", reason: `A test is not valid. ${problem}` };
  }
}

/**
 * Relays between one runner and one submission until the tests are done or something breaks. A break fails the running
 * test here, without a word to the runner, so there is no error that the test could catch and take for a pass.
 */
export function playRound(request: RoundRequest): Promise<Interruption | undefined> {
  const { runner, contestant, job, hiddenFiles } = request;
  const replies = contestant.peer.sandbox.channel;
  return new Promise((resolve, reject) => {
    let running: HiddenTest | undefined;
    let step: number | undefined;
    const clock = new TestClock([runner.sandbox, contestant.peer.sandbox], request.limitMs(), (limitMs) =>
      interrupt("submission", `The code took longer than ${limitMs} ms.`, { timedOut: true }),
    );

    function endTest(failure: string | undefined, how?: Pick<TestReport, "timedOut">): void {
      const outcome = failure === undefined ? { passed: true } : { passed: false, failure, ...how };
      if (running) request.onReport({ ...running, ...outcome, durationMs: clock.spentMs });
      running = undefined;
      clock.restart(request.limitMs());
    }

    function stop(): void {
      clock.stop();
      runner.ignore();
      contestant.peer.ignore();
    }

    function interrupt(by: Interruption["by"], reason: string, how?: Pick<TestReport, "timedOut">): void {
      stop();
      endTest(reason, how);
      resolve({ by, reason, step });
    }

    function onFault(error: unknown): void {
      stop();
      reject(error);
    }

    function load(key: string, entryPoints: readonly string[] | undefined): void {
      if (!key.startsWith(DRIVER_PREFIX)) return contestant.load({ key, entryPoints });
      const path = `drivers/${key.slice(DRIVER_PREFIX.length)}`;
      const driver = hiddenFiles.get(path);
      if (driver) contestant.load({ key, driver: new TextDecoder().decode(driver) });
      else interrupt("tests", `There is no hidden/${path}.`);
    }

    function obey(message: FromRunner): void {
      switch (message.type) {
        case "begin":
          step = undefined;
          running = { name: message.name, ...(message.severity && { severity: message.severity }) };
          return clock.restart(request.limitMs(message.name));
        case "step":
          step = message.step;
          // A step that runs again after a restart belongs to no running test, and is timed alone.
          if (!running) clock.restart(request.limitMs());
          return;
        case "end":
          step = undefined;
          if (request.stopsAtFailure && message.failure !== undefined) return interrupt("submission", message.failure);
          return endTest(message.failure);
        case "load":
          return load(message.key, message.entryPoints);
        case "abandon":
          return interrupt("submission", `The code's answer can't be read. ${message.reason}`);
        case "unusable":
          return interrupt("tests", message.reason);
        default:
          stop();
          resolve(undefined);
      }
    }

    runner.listener = {
      onLine: (line) => (isRelayed(line) ? contestant.relay(line) : obey(readMessage(line))),
      onGone: (how) => interrupt("tests", `The tests' process ${how}. ${runner.complaint}`),
      onFault,
    };
    contestant.listen({
      onReply(line) {
        if (runner.write(line) || replies.isPaused()) return;
        replies.pause();
        runner.sandbox.channel.once("drain", () => replies.resume());
      },
      onLoaded: () => runner.write(toLine({ type: "loaded" })),
      onLost: (reason) => interrupt("submission", reason),
      onFault,
    });
    runner.write(toLine(job));
  });
}

/** Loads one module with no runner present. Resolves with the reason if it doesn't load. */
export function probe(contestant: Contestant, key: string, limitMs: number): Promise<string | undefined> {
  let clock: TestClock | undefined;
  return new Promise<string | undefined>((resolve, reject) => {
    clock = new TestClock([contestant.peer.sandbox], limitMs, () =>
      resolve(`The code took longer than ${limitMs} ms.`),
    );
    contestant.listen({ onReply() {}, onLoaded: () => resolve(undefined), onLost: resolve, onFault: reject });
    contestant.load({ key });
  }).finally(() => clock?.stop());
}
