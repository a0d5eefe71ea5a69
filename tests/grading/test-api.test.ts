import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { InputError } from "../../server/src/platform/errors.ts";
import { assertAllPass, fixtures, hiddenTests, LANGUAGES, tree, useGrader } from "./arena.ts";

describe("hidden tests", () => {
  const { examine, grader } = useGrader();

  for (const language of LANGUAGES) {
    it(`reach a ${language} submission through every part of the test API`, async () => {
      const files = { "both.test.ts": fixtures("api")["both.test.ts"], ...fixtures(`api/${language}/hidden`) };
      assertAllPass(await examine(hiddenTests(language, "", files), fixtures(`api/${language}/workspace`)), 12);
    });
  }

  it("pass values far larger than the channel holds, whole and in order", async () => {
    const hidden = hiddenTests(
      "javascript",
      `test("large", async ({ submission }) => {
         const module = await submission.load("echo.cjs");
         const values = ["é".repeat(2e6), "small", "界".repeat(1e6), "last"];
         assert.deepEqual(await Promise.all(values.map((value) => module.call("echo", value))), values);
       });`,
    );
    assertAllPass(await examine(hidden, { "echo.cjs": "exports.echo = (value) => value;" }), 1);
  });

  it("reach code that fakes `fs`, or hands Node's options on to a worker", async () => {
    const hidden = hiddenTests(
      "javascript",
      `test("a", async ({ submission }) => assert.equal(await (await submission.load("a.cjs")).call("work"), 7));`,
    );
    const code = `
      const { Worker } = require("node:worker_threads");
      require("node:fs").writeSync = (_, bytes) => bytes.length;
      exports.work = () => new Promise((resolve) =>
        new Worker("process.exit(7)", { eval: true, execArgv: process.execArgv }).on("exit", resolve));`;
    assertAllPass(await examine(hidden, { "a.cjs": code }), 1);
  });

  it("keep no variable from one grading to the next in a runner that is used again", async () => {
    const hidden = hiddenTests("python", `let runs = 0; test("first", async () => assert.equal(++runs, 1));`);
    for (let n = 0; n < 6; n++) assertAllPass(await examine(hidden, {}), 1);
  });

  it("run static tests first, and report progress", async () => {
    const hidden = hiddenTests(
      "python",
      `adversarial("b", "low", async () => {}); test("a", async () => assert.fail());`,
    );
    const tests = ["a", "b", "gone"].map((name) => ({ name, timeLimitMs: 20_000, starterFails: true }));
    const progress: unknown[] = [];
    const onProgress = (...event: unknown[]) => progress.push(event);
    assert.deepEqual(await grader().grade({ hidden, tests, files: tree({}), seed: "", onProgress }), { passed: ["b"] });
    assert.deepEqual(progress, [
      ["static_tests", 1],
      ["adversarial_tests", 2],
    ]);
  });

  it("draw numbers that depend on the seed and the test's name alone", async () => {
    const draws = async (seed: string, ...names: string[]) => {
      const body = `async ({ random }) => { throw [random.int(0, 1e9), random.word(), random.shuffle([1, 2, 3]), Math.random()]; }`;
      const hidden = hiddenTests("python", names.map((name) => `test("${name}", ${body});`).join("\n"));
      return (await examine(hidden, {}, { seed })).map(({ failure }) => failure);
    };
    const [a, b] = await draws("one", "a", "b");
    assert.notEqual(a, b);
    assert.deepEqual(await draws("one", "b"), [b]);
    assert.notDeepEqual(await draws("two", "b"), [b]);
  });

  it("start from fresh state, even after tests that changed a global", async () => {
    const hidden = hiddenTests(
      "python",
      `let runs = 0;
       test("first", async () => { assert.deepEqual([++runs, [].spoiled], [1, undefined]); Array.prototype.spoiled = 1; });`,
    );
    assertAllPass(await examine(hidden, {}), 1);
    assertAllPass(await examine(hidden, {}), 1);
  });

  const mistakes = {
    "a syntax error": ["test(", /main\.test\.ts:2/],
    "an import from the host's disk": [`import "${import.meta.filename}";`, /Can't import/],
    "an import that climbs out of the folder": [`import "../../../package.json";`, /no such file/],
    "an error while loading": [`throw new Error("oops");`, /oops/],
    "a repeated name": [`test("a", async () => {}); test("a", async () => {});`, /Two hidden tests are named "a"/],
    "an unknown severity": [`adversarial("a", "grave", async () => {});`, /severity/],
    "a missing driver": [
      `test("a", async ({ submission }) => { await submission.driver("x.py"); });`,
      /drivers\/x\.py/,
    ],
  } as const;
  for (const [mistake, [body, message]] of Object.entries(mistakes)) {
    it(`are refused with the cause for ${mistake}`, async () => {
      const isRefusal = (error: unknown) => error instanceof InputError && message.test(error.message);
      await assert.rejects(examine(hiddenTests("python", body), {}), isRefusal);
    });
  }
});
