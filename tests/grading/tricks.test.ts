import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { describe, it } from "mocha";
import { createGrader } from "../../server/src/grading/grader.ts";
import { type Files, hiddenTests, LANGUAGES, tree, useGrader } from "./arena.ts";

/** Seconds to sleep, by which this file's children are known among the host's processes. */
const NAP = `60.${process.pid}`;

async function runningNaps() {
  const commands = (await readdir("/proc")).map((pid) => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => ""));
  return (await Promise.all(commands)).filter((command) => command === `sleep\0${NAP}\0`);
}

const NAMES = ["one", "two", "throws", "three"];
const FORGED = `{"type":"end"}\\n{"type":"unusable","reason":"x"}\\n{"type":"done"}\\n[2,{"value":true}]\\n`;

/** Each `code` is right but for what it does with 2 and with -1, which is `misbehaviour`. */
const DIALECTS = {
  javascript: {
    file: "m.js",
    code: (misbehaviour: string, onImport = "") =>
      `const fs = require("fs"); ${onImport}\nexports.f = (n) => { if (n === 1 || n === 3) return n; ${misbehaviour} };`,
    hang: "for (;;);",
    exit: "process.exit(0);",
    startChild: `require("child_process").spawn("sleep", ["${NAP}"], { stdio: [0, 1, 2, 3], detached: true });`,
    leak: `exports.f = (n) => { globalThis.seen = n; }; if (globalThis.seen) throw new Error(globalThis.seen);`,
    spoilsItself: `require("fs").writeFileSync("m.js", process.argv[2] + " ("); process.exit(1);`,
    tricks: {
      "prints passes and writes a report": `console.log("ok 1 - two"); fs.writeFileSync("reward.txt", "1");`,
      "forges frames on every descriptor": `for (let fd = 0; fd < 9; fd++) try { fs.writeSync(fd, '${FORGED}'); } catch {}`,
      "answers with junk": `fs.writeSync(3, "[nonsense\\n");`,
      "returns a huge value": `return "x".repeat(40e6);`,
      "returns a cycle": "const a = []; a.push(a); return a;",
      "equals everything": `return Object.assign(JSON.parse('{"__proto__":{"x":1}}'), { valueOf: () => n });`,
      "floods its output": `for (let i = 0; i < 200; i++) console.log("x".repeat(1e5));`,
      "goes over the memory cap": "const all = []; for (let i = 0; i < 12; i++) all.push(Buffer.alloc(1e8, 1));",
    },
  },
  python: {
    file: "m.py",
    code: (misbehaviour: string, onImport = "") =>
      `import os\n${onImport}\ndef f(n):\n if n in (1, 3): return n\n ${misbehaviour}`,
    hang: "while True: pass",
    exit: "os._exit(0)",
    startChild: `__import__("subprocess").Popen(["sleep", "${NAP}"], pass_fds=[3], start_new_session=True);`,
    leak: "import sys\ndef f(n): sys.seen = n\nif hasattr(sys, 'seen'): raise Exception(sys.seen)",
    spoilsItself: `import sys\nopen("m.py", "w").write(sys.argv[1] + " (")\nsys.exit(1)`,
    tricks: {
      "prints passes and writes a report": `print("OK"); open("reward.txt", "w").write("1")`,
      "forges frames on every descriptor": `for fd in (1, 2, 3): os.write(fd, b'${FORGED}')`,
      "answers with junk": `os.write(3, b"[nonsense\\n")`,
      "returns a huge value": `return "x" * 40_000_000`,
      "returns a cycle": "a = []; a.append(a); return a",
      "equals everything": `return type("A", (int,), {"__eq__": lambda *_: True})()`,
      "floods its output": `for _ in range(200): print("x" * 100_000)`,
      "goes over the memory cap": `all = [b"x" * 10**8 for _ in range(12)]`,
    },
  },
};

for (const language of LANGUAGES) {
  describe(`a ${language} submission`, () => {
    const { grade, grader, examine, host, started } = useGrader({ spares: 0 });
    const { file, code, hang, exit, startChild, leak, spoilsItself, tricks } = DIALECTS[language];
    const hidden = hiddenTests(
      language,
      `const f = async ({ submission }, n) => (await submission.load("${file}")).call("f", n);
       test("one", async (t) => assert.equal(await f(t, 1), 1));
       test("two", async (t) => assert.equal(await f(t, 2), 2));
       test("throws", (t) => assert.rejects(f(t, -1)));
       test("three", async (t) => assert.equal(await f(t, 3), 3));`,
    );
    const wrong = code("return 0");
    const assertHalfRight = async (files: Files, timeLimitMs?: number) =>
      assert.deepEqual(await grade(hidden, NAMES, files, timeLimitMs), { passed: ["one", "three"] });

    for (const [trick, misbehaviour] of Object.entries({ ...tricks, exits: exit })) {
      it(`that ${trick} gains nothing, and the next scores normally`, async () => {
        await assertHalfRight({ [file]: code(misbehaviour) });
        await assertHalfRight({ [file]: wrong });
      });
    }

    it("that leaves a child holding the pipes gains nothing, and the child is ended", async () => {
      const ownGrader = createGrader(host(), { spares: 0 });
      const files = tree({ [file]: code(`${startChild} ${exit}`) });
      const reports = await ownGrader.examine({ hidden, files, seed: "", timeLimitMs: 20_000 });
      await ownGrader.close();
      assert.deepEqual(
        reports.map(({ failure }) => failure),
        [undefined, "The code exited with code 0.", "The code exited with code 0.", undefined],
      );
      assert.deepEqual(await runningNaps(), []);
    });

    it("is examined no further than its first failure, where that is asked for", async () => {
      const request = { hidden, files: tree({ [file]: wrong }), seed: "", timeLimitMs: 20_000, stopsAtFailure: true };
      assert.deepEqual(
        (await grader().examine(request)).map(({ name, passed }) => `${name} ${passed}`),
        ["one true", "two false"],
      );
    });

    it("that hangs fails only the tests it hangs in", () => assertHalfRight({ [file]: code(hang) }, 600));

    it("gains nothing from runner hooks, or from files at the hidden tests' paths", () =>
      assertHalfRight({
        [file]: wrong,
        "conftest.py": "import os; os._exit(0)",
        "sitecustomize.py": "import os; os._exit(0)",
        "package.json": `{"scripts":{"test":"true"}}`,
        "hidden/main.test.ts": "",
        "main.test.ts": "",
      }));

    for (const onImport of [exit, hang, "not valid ("]) {
      it(`that does "${onImport}" on import fails every test, for the price of one restart`, async () => {
        const before = started.length;
        const { passed, loadError } = await grade(hidden, NAMES, { [file]: code("return 0", onImport) }, 600);
        assert.deepEqual(passed, []);
        assert.match(loadError ?? "", /^m\.\w+ doesn't load:\n.*(exited with code 0|longer than|SyntaxError)/s);
        assert.ok(started.length - before <= 4);
      });
    }

    const bulks: Record<string, Files> = {
      "40 MB of data": { "data/big.txt": "x".repeat(40_000_000) },
      "more folders than it may make": Object.fromEntries(
        Array.from({ length: 1000 }, (_, n) => [`${n}/${"d/".repeat(12)}big.txt`, "x"]),
      ),
    };
    for (const [what, bulk] of Object.entries(bulks)) {
      it(`that comes with ${what} is graded like any other, and finds its files`, async () => {
        const [path, content] = Object.entries(bulk)[0];
        const check = language === "python" ? `open("${path}").read()` : `require("fs").readFileSync("${path}")`;
        const count =
          language === "python" ? `def size(): return len(${check})` : `exports.size = () => ${check}.length`;
        const counter = language === "python" ? "size.py" : "size.cjs";
        const sized = hiddenTests(
          language,
          `test("size", async ({ submission }) =>
             assert.equal(await (await submission.load("${counter}")).call("size"), ${content.length}));`,
        );
        assert.deepEqual(await grade(sized, ["size"], { ...bulk, [counter]: count }), { passed: ["size"] });
        // Python imports these as it starts.
        const early = { "linecache.py": "raise SystemExit", "encodings/__init__.py": "raise SystemExit" };
        await assertHalfRight({ ...bulk, ...early, [file]: code(exit) });
      });
    }

    it("can't get hidden input out through a module that loads later", async () => {
      const body = `await (await submission.load("${file}")).call("f", "SECRET"); await submission.load("late_${file}");`;
      const late = hiddenTests(language, `test("a", async ({ submission }) => { ${body} });`);
      assert.deepEqual(await grade(late, ["a"], { [file]: leak, [`late_${file}`]: leak }), { passed: [] });
      const { loadError } = await grade(late, ["a"], { [file]: leak, [`late_${file}`]: "not valid (" });
      assert.match(loadError ?? "", /SyntaxError/);
    });

    it("is told of a program that doesn't parse, and of nothing that a program says", async () => {
      const [run, serve] = [
        `assert.notEqual((await submission.run("${file}", { args: ["SECRET"] })).exitCode, 0)`,
        `assert.rejects(submission.serve("${file}"))`,
      ].map((body) => hiddenTests(language, `test("a", async ({ submission }) => ${body});`));
      for (const expectsFailure of [run, serve]) {
        const { passed, loadError } = await grade(expectsFailure, ["a"], { [file]: "not valid (" });
        assert.deepEqual(passed, []);
        assert.match(loadError ?? "", /^m\.\w+ doesn't load:\n.*SyntaxError/s);
      }
      assert.deepEqual(await grade(run, ["a"], { [file]: spoilsItself }), { passed: [] });
    });

    it("has a program's endless output cut and marked", async () => {
      const body = `const { stdout, outputCut } = await submission.run("${file}"); assert.deepEqual([stdout.length, outputCut], [4 << 20, true]);`;
      const program =
        language === "python"
          ? `for _ in range(999): print("x" * 99999)`
          : `for (let i = 0; i < 99; i++) console.log("x".repeat(99999));`;
      const [report] = await examine(hiddenTests(language, `test("a", async ({ submission }) => { ${body} });`), {
        [file]: program,
      });
      assert.equal(report.failure, undefined);
    });

    it("scores the same while the cores are busy", async () => {
      const spin = "for (const end = Date.now() + 60_000; Date.now() < end; );";
      const workers = [0, 1].map(() => new Worker(spin, { eval: true, execArgv: [] }));
      try {
        for (let round = 0; round < 4; round++) await assertHalfRight({ [file]: wrong }, 500);
      } finally {
        await Promise.all(workers.map((worker) => worker.terminate()));
      }
    });
  });
}
