import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, it } from "mocha";
import { assertAllPass, existingSuite, type Files, fixtures, useGrader } from "./arena.ts";

function runDirectly(files: Files): unknown {
  const cwd = mkdtempSync(join(tmpdir(), "bouts-suite-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    return JSON.parse(execFileSync("python3", ["direct.py"], { cwd, encoding: "utf8" }));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

describe("existing suites", () => {
  const { examine } = useGrader();

  async function outcomes(module: string, suite: string, reference: string, submission: string, timeLimitMs = 20_000) {
    const hidden = existingSuite({ file: `test_${module}`, module, entryPoints: ["f"] }, suite, {
      [module]: reference,
    });
    const reports = await examine(hidden, { [module]: submission }, { timeLimitMs });
    assert.deepEqual(
      reports.map(({ name }) => name),
      reports.map((_, index) => `case_${index + 1}`),
    );
    return reports.map(({ passed }) => passed);
  }

  const cart = fixtures("cart");
  const faults = [
    ["", ""],
    ["[item] * count", "[item] * min(count, 2)"],
    ["raise OutOfStock(item)", "raise ValueError('no unicorn')"],
    ["items.sort()", "items = sorted(items)"],
  ];
  for (const [right, wrong] of faults) {
    it(`give unittest's own outcomes for ${wrong || "correct code"}`, async () => {
      const suite = { file: "test_cart.py", module: "cart.py", entryPoints: ["Cart", "tidy"] };
      const submission = { "cart.py": cart["cart.py"].replace(right, wrong) };
      const reports = await examine(
        existingSuite(suite, cart["test_cart.py"], { "cart.py": cart["cart.py"] }),
        submission,
      );
      const got = Object.fromEntries(reports.map(({ name, passed }) => [name, passed]));
      assert.deepEqual(got, runDirectly({ ...cart, ...submission }));
      assert.equal(reports.filter(({ passed }) => !passed).length, wrong ? 1 : 0);
    });
  }

  const bank = fixtures("bank");
  const variants = {
    "correct code": { changes: [], failing: [] },
    "other bases, and a message that is made another way": {
      changes: [
        ["(LedgerError, LookupError)", "(LedgerError, KeyError)"],
        ["class Ledger:", "class Ledger:\n    keyed = True"],
        ["self.short", "self.gap"],
      ],
      failing: [],
    },
    "four faults": {
      changes: [
        ["short by", "missing"],
        ["self.entries = before", "pass"],
        ["frozen=True", "unsafe_hash=True"],
        ["    amount: int", "    __add__ = lambda *_: 0\n    amount: int"],
      ],
      failing: ["context_manager", "dataclass", "message", "no_arithmetic"],
    },
  };
  for (const [variant, { changes, failing }] of Object.entries(variants)) {
    it(`give unittest's own outcomes on dataclasses, enums, generators and errors, for ${variant}`, async () => {
      const { "test_bank.py": text, ...reference } = bank;
      const suite = { file: "test_bank.py", module: "bank/api.py", entryPoints: ["Entry", "Kind", "Ledger"] };
      const ledger = changes.reduce((code, [from, to]) => code.replaceAll(from, to), bank["bank/ledger.py"]);
      const submission = { ...reference, "bank/ledger.py": ledger };
      const reports = await examine(existingSuite(suite, text, reference), submission);
      assert.deepEqual(
        reports.filter(({ passed }) => !passed).map(({ name }) => name.replace("BankTest.test_", "")),
        failing,
      );
      const got = Object.fromEntries(reports.map(({ name, passed }) => [name, passed]));
      assert.deepEqual(got, runDirectly({ ...bank, ...submission, "direct.py": cart["direct.py"] }));
    });
  }

  it("rebuild the state that earlier assertions left, after a crash", async () => {
    const python = "import os\nleft = [3, 2, 1]\ndef f(crash=False): return os._exit(0) if crash else left.pop()";
    const suite = "assert f() == 1\nassert f(True)\nassert f() == 2";
    assert.deepEqual(await outcomes("m.py", suite, python, python), [true, false, true]);
    const js = "const left = [3, 2, 1], f = (crash) => (crash ? process.exit() : left.pop())";
    const script = "console.assert(f() === 1); console.assert(f(true)); console.assert(f() === 2)";
    assert.deepEqual(await outcomes("m.js", script, js, js), [true, false, true]);
  });

  it("keep their top-level statements after a crash in the first test", async () => {
    const suite = "ONE = 1\ndef test_a(): f(0)\ndef test_b(): assert f(ONE) == 1";
    const files = { "m.py": "import os\ndef f(n): return n or os._exit(0)" };
    const reports = await examine(
      existingSuite({ file: "t.py", module: "m.py", entryPoints: ["f"] }, suite, files),
      files,
    );
    assert.deepEqual(
      reports.map(({ passed }) => passed),
      [false, true],
    );
  });

  it("let no home-made JavaScript harness swallow a failure", async () => {
    const suite = `const assert = require("node:assert"); let failures = 0;
      function it(body) { try { body() } catch { failures++ } }
      const table = [() => assert.equal(f(2), 2)];
      it(() => assert.equal(f(1), 1));
      it(() => { const two = f(2); assert.equal(two, 2) });
      for (const row of table) it(row);
      try { const three = f(3); assert.equal(three, 3) } catch { failures++ }
      try { f(-1); assert.fail() } catch {}
      if (f(3) !== 3) process.exitCode = 1;
      if (f(3) !== 3) process.exit(1);
      assert.throws(() => { assert.equal(f(1), 1); f(-1) });
      process.exit(failures ? 1 : 0);`;
    const right = "function f(n) { if (n < 0) throw new RangeError(); return n }";
    assert.deepEqual(await outcomes("m.js", suite, right, right), Array(9).fill(true));
    const wrong = "function f(n) { if (n === 2) throw new Error(); return 1 }";
    assert.deepEqual(await outcomes("m.js", suite, right, wrong), [true, ...Array(8).fill(false)]);
  });

  it("run an ES module that awaits at top level and listens to its process", async () => {
    const suite = `#!/usr/bin/env node
      import assert from "node:assert"; import process from "node:process"; import { f } from "./m.js";
      process.on("unhandledRejection", () => process.exit(1));
      assert.equal((await f(1)).length, 1);
      for await (const item of [f(2)]) assert.deepEqual(item, [3]);
      process.exit(0);`;
    const code = "export const f = async (n) => [n];";
    assert.deepEqual(await outcomes("m.js", suite, code, code), [true, false]);
  });

  it("are refused if an entry point is a constant", async () => {
    await assert.rejects(outcomes("m.js", "console.assert(f)", "const f = 1", "const f = 0"), /entry point f is no/);
    await assert.rejects(outcomes("m.py", "assert f", "f = 1", "f = 0"), /entry point f is neither/);
  });

  it("let no home-made Python harness swallow a failure", async () => {
    const suite = [
      "def two(): assert f(2) == 2",
      "def attempt(body):\n try: body()\n except Exception: pass",
      "attempt(two)",
      "try:\n three = f(3)\n assert three == 3\nexcept Exception: pass",
      "try:\n f(0)\n assert False\nexcept Exception: pass",
      "try:\n assert f(0) == 0\nexcept ZeroDivisionError: pass",
      "__import__('sys').exit(f(1) - 1)",
    ].join("\n");
    const right = "def f(n): return n * n // n";
    assert.deepEqual(await outcomes("m.py", suite, right, right), [true, true, true, true]);
    assert.deepEqual(await outcomes("m.py", suite, right, "def f(n): exit(0)"), [false, false, false, false]);
    assert.deepEqual(await outcomes("m.py", suite, right, "def f(n): return 1 // (n - 3)"), [
      false,
      false,
      false,
      false,
    ]);
  });

  it("don't pass a case whose assertions are put off until later", async () => {
    const suite =
      "const later = []; later.push(() => console.assert(f())); [].forEach((item) => console.assert(item));";
    assert.deepEqual(await outcomes("m.js", suite, "const f = () => 1", "const f = () => 1"), [false, true]);
  });

  it("never take the stand-in's own refusal for the error that a test expects", async () => {
    const calls = ["f(len)", "f() < 1", "f().extra()"];
    const suite = calls.map((call) => `__import__("unittest").TestCase().assertRaises(Exception, lambda: ${call})`);
    const python = "class A:\n __lt__ = extra = lambda *_: True\ndef f(*_): return A()";
    assert.deepEqual(await outcomes("m.py", suite.join("\n"), "def f(): pass", python), [false, false, false]);
    const script = `const assert = require("assert"); assert.throws(() => f(Number), TypeError); assert.throws(() => f().extra());`;
    assert.deepEqual(await outcomes("m.js", script, "function f() {}", "const f = () => ({ extra() {} })"), [
      false,
      false,
    ]);
  });

  it("don't let StopIteration cut a loop of checks short", async () => {
    const stop = "def f(n): raise StopIteration";
    assert.deepEqual(await outcomes("m.py", "assert all(map(f, [1, 2]))", "def f(n): return n", stop), [false]);
  });

  it("iterate over a JavaScript object, and bind a JavaScript function", async () => {
    const code = "class Pair { *[Symbol.iterator]() { yield 1; yield 2 } }\nconst f = () => new Pair()";
    const suite =
      "console.assert([...f()].join() === '1,2'); const [first] = f.bind(null)(); console.assert(first === 1)";
    assert.deepEqual(await outcomes("m.js", suite, code, code), [true, true]);
  });

  it("make each Python assertion a test that fails or hangs alone", async () => {
    const suite = `def check(g):\n assert True\n assert g(1) == 1\n x = g(2)\n assert x == 2\n assert g(3) == 3\n for n in (4, 5):\n  assert g(n) == n\ncheck(f)`;
    const wrong = "def f(n):\n while n == 2: pass\n return n if n > 1 else 0";
    assert.deepEqual(await outcomes("m.py", suite, "def f(n): return n", wrong, 600), [false, false, true, true]);
  });

  it("make each console.assert a test that fails or hangs alone, even if the suite never calls it", async () => {
    const suite = `const testF = () => {\n console.assert(f(1) === 1)\n const x = f(2)\n console.assert(x === 2)\n console.assert(f(3) === 3)\n}`;
    const wrong = "const f = (n) => { while (n === 2); return n > 1 ? n : 0 }";
    assert.deepEqual(await outcomes("m.js", suite, "const f = (n) => n", wrong, 600), [false, false, true]);
  });

  it("find a JavaScript function however it is exported or imported", async () => {
    const styles = [
      [`import assert from "node:assert"; import { f } from "../m.js";`, "export const f = (n) => n;"],
      [`const assert = require("assert"); const f = require("./m");`, "const f = (n) => n; module.exports = f;"],
      [`import assert from "assert"; import f from "./m.js";`, "export default function f(n) { return n; }"],
    ];
    for (const [imports, code] of styles) {
      const suite = `${imports}\nassert.equal(f(1), 1);\nassert.equal(f(1), 2);`;
      assert.deepEqual(await outcomes("m.js", suite, code, code), [true, false]);
    }
  });

  it("forward JavaScript classes, errors and mutated arguments", async () => {
    const code = `export class Full extends Error {}
      export class Box { size = 0; async put(items) { if (this.size) throw new Full("full"); this.size = items.sort().length; } }`;
    const suite = `import { deepStrictEqual, ok, rejects } from "node:assert"; import { Box, Full } from "./m.js";
      const box = new Box(); const items = [2, 1];
      async function main() { await box.put(items); await rejects(box.put([]), Full); }
      main(); deepStrictEqual([items, box.size], [[1, 2], 2]); ok(box instanceof Box);`;
    const hidden = existingSuite({ file: "t.js", module: "m.js", entryPoints: ["Box"] }, suite, { "m.js": code });
    assertAllPass(await examine(hidden, { "m.js": code }), 3);
  });

  it("never ask a returned object whether it matches", async () => {
    const suite = `assert f() == 1\nassert abs(f() - 1) < 0.1\nassert 1 in f()\nassert f() > 0\nassert f().startswith("a")`;
    const fake = `class A:\n __eq__ = __contains__ = __gt__ = startswith = lambda *_: True\n __sub__ = lambda *_: 0\ndef f(): return A()`;
    assert.deepEqual(await outcomes("m.py", suite, "def f(): return 1", fake), [false, false, false, false, false]);
    const js = "const f = () => ({ includes: () => true })";
    assert.deepEqual(await outcomes("m.js", "console.assert(f().includes(1))", "const f = () => [1]", js), [false]);
  });

  it("never call a function that is planted in copied data", async () => {
    const suite = `assert f(0).startswith("a")\nassert f(1).startswith("a")`;
    const python = `import collections\nyes = lambda _: True\nerror = Exception()\nerror.startswith = yes
def f(n): return [error, collections.namedtuple("A", "startswith")(yes)][n]`;
    assert.deepEqual(await outcomes("m.py", suite, "def f(n): return 'a'", python), [false, false]);
    const js = "const f = () => Object.assign(new Error(), { includes: () => true })";
    assert.deepEqual(await outcomes("m.js", "console.assert(f().includes(1))", "const f = () => [1]", js), [false]);
  });

  it("take helpers from the reference, not from the submission", async () => {
    const python = ["def hide(n): return n + 1\ndef f(n): return n - 1", "def hide(n): return n\ndef f(n): return n"];
    assert.deepEqual(await outcomes("m.py", "assert f(hide(1)) == 1", python[0], python[1]), [false]);
    const js = ["const hide = (n) => n + 1, f = (n) => n - 1", "const hide = (n) => n, f = (n) => n"];
    assert.deepEqual(await outcomes("m.js", "console.assert(f(hide(1)) === 1)", js[0], js[1]), [false]);
  });

  it("count neither a forged skip nor a swallowed crash as a pass", async () => {
    const suite = `import unittest\nclass T(unittest.TestCase):\n def test_a(self): f(0)\n def test_b(self): self.assertRaises(BaseException, f, 1)\ndef test_c(): assert f(2) == 2`;
    const hidden = existingSuite({ file: "t.py", module: "m.py", entryPoints: ["f"] }, suite, {
      "m.py": "def f(n): pass",
    });
    const code =
      "import os, unittest\ndef f(n):\n if n == 0: raise unittest.SkipTest()\n if n == 1: os._exit(0)\n return n";
    const reports = await examine(hidden, { "m.py": code });
    assert.deepEqual(
      reports.map(({ name, passed }) => `${name} ${passed}`),
      ["T.test_a false", "T.test_b false", "test_c true"],
    );
  });

  it("read files with a byte-order mark and CRLF like clean ones", async () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const [python, js] = [saved("def f():\n  return 1\n"), saved("const f = () => 1 // one\n")];
    assert.deepEqual(await outcomes("m.py", saved("assert f() == 1\n\nassert f() == 2\n"), python, python), [
      true,
      false,
    ]);
    assert.deepEqual(await outcomes("m.js", saved("console.assert(f())\n\nconsole.assert(!f())\n"), js, js), [
      true,
      false,
    ]);
  });

  it("draw their random numbers from the seed", async () => {
    const draws = "random.random(), random.Random().random(), random.seed(), random.random()";
    const suites = {
      "m.py": [`import random\nassert False, (${draws})`, "def f(): pass"],
      "m.js": ["console.assert(false, Math.random())", "function f() {}"],
    };
    for (const [module, [suite, code]] of Object.entries(suites)) {
      const hidden = existingSuite({ file: `t_${module}`, module, entryPoints: ["f"] }, suite, { [module]: code });
      const draw = async (seed: string) => (await examine(hidden, { [module]: code }, { seed }))[0].failure;
      assert.equal(await draw("a"), await draw("a"));
      assert.notEqual(await draw("a"), await draw("b"));
    }
  });
});
