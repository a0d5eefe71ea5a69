import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { after, before } from "mocha";
import { createGrader } from "../../server/src/grading/grader.ts";
import type { PoolOptions } from "../../server/src/grading/pool.ts";
import type { ExistingSuite, Grader, HiddenTests, Language, TestReport } from "../../server/src/grading/types.ts";
import { openSandboxHost } from "../../server/src/sandbox/host.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";

export type Files = Record<string, string>;

export const LANGUAGES = ["javascript", "python"] as const;

export function tree(files: Files) {
  return new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
}

/** Hidden tests from the body of one test file. */
export function hiddenTests(language: Language, body: string, others: Files = {}): HiddenTests {
  const imports = `import assert from "node:assert/strict"; import { adversarial, python, test } from "bouts/test";`;
  const files = tree({ "main.test.ts": `${imports}\n${body}`, ...others });
  return { digest: randomUUID(), language, files, existingSuites: [], reference: tree({}) };
}

export function existingSuite(suite: ExistingSuite, text: string, reference: Files): HiddenTests {
  const language = suite.file.endsWith(".py") ? "python" : "javascript";
  const files = tree({ [suite.file]: text });
  return { digest: randomUUID(), language, files, existingSuites: [suite], reference: tree(reference) };
}

export function assertAllPass(reports: TestReport[], count: number) {
  assert.deepEqual(
    reports.filter(({ passed }) => !passed).map(({ name, failure }) => `${name}: ${failure}`),
    [],
  );
  assert.equal(reports.length, count);
}

/** A real grader on real sandboxes, for the length of the enclosing `describe`. */
export function useGrader(pools: Partial<PoolOptions> = { spares: 1 }) {
  let host: SandboxHost;
  let grader: Grader;
  const started: string[] = [];
  const ended: string[] = [];
  before(async () => {
    host = await openSandboxHost();
    const start: SandboxHost["start"] = async (request) => {
      const command = request.command.join(" ");
      started.push(command);
      const sandbox = await host.start(request);
      void Promise.allSettled([sandbox.exited]).then(() => ended.push(command));
      return sandbox;
    };
    grader = createGrader({ start, close: () => host.close() }, pools);
  });
  after(async () => {
    await grader.close();
    await host.close();
  });
  return {
    /** The command of each sandbox that was started. */
    started,
    ended,
    host: () => host,
    grader: () => grader,
    examine: (hidden: HiddenTests, files: Files, { seed = "seed", timeLimitMs = 20_000 } = {}) =>
      grader.examine({ hidden, files: tree(files), seed, timeLimitMs }),
    grade: (hidden: HiddenTests, names: string[], files: Files, timeLimitMs = 20_000) => {
      const tests = names.map((name) => ({ name, timeLimitMs, starterFails: true }));
      return grader.grade({ hidden, tests, files: tree(files), seed: "seed" });
    },
  };
}

/** The files of a folder under fixtures/. */
export function fixtures(folder: string): Files {
  const root = fileURLToPath(new URL(`fixtures/${folder}/`, import.meta.url));
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(root + path).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(root + path, "utf8")]));
}
