import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, it } from "mocha";
import { importHumanEvalPack } from "../../server/src/challenges/importers/humanevalpack.ts";
import { importTasks } from "../../server/src/challenges/importers/import-tasks.ts";
import type { ImportOptions } from "../../server/src/challenges/importers/types.ts";
import { withLocalGrader } from "../../server/src/challenges/local-grader.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { runCommand } from "./run-command.ts";
import { textOf, useScratchFolders } from "./sample.ts";

const plain = {
  task_id: "HumanEval/7",
  entry_point: "halve",
  prompt: 'def halve(n):\n    """Half of n, rounded down."""\n',
  canonical_solution: "    return n // 2\n",
  test: "def check(candidate):\n    assert candidate(9) == 4\n    assert candidate(8) == 4\n",
};

const python = {
  ...plain,
  task_id: "Python/7",
  declaration: "import math\n\ndef halve(n):\n",
  canonical_solution: "    return math.floor(n / 2)\n",
  buggy_solution: "    return math.ceil(n / 2)\n",
  test: `${plain.test}\ncheck(halve)`,
  example_test: "def check(halve):\n    assert halve(3) == 1\ncheck(halve)\n",
};

const javascript = {
  task_id: "JavaScript/7",
  entry_point: "halveit",
  prompt: "const down = (x) => Math.floor(x)\n\n/* Half of n, rounded down. */\nconst halveIt = (n) => {\n",
  canonical_solution: "  return down(n / 2)\n}\n",
  buggy_solution: "  return n / 2\n}\n",
  test: "const testHalveIt = () => {\n  console.assert(halveIt(9) === down(4.5))\n}\n",
  example_test: "const testHalveIt = () => {\n  console.assert(halveIt(3) === 1)\n}\n",
};

const jsonLines = (...rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

describe("importing HumanEvalPack", () => {
  const scratch = useScratchFolders();

  async function convert(content: string | Uint8Array, options: ImportOptions = { task: "fix" }, name = "tasks.jsonl") {
    const file = join(await scratch(), name);
    await writeFile(file, content);
    return importHumanEvalPack(file, options);
  }

  async function sourceOf(row: object, options?: ImportOptions) {
    const [task] = await convert(jsonLines(row), options);
    assert.ok("folder" in task);
    return parseChallenge(task.folder, task.slug);
  }

  it("makes an unrated lightweight with the buggy solution as its starter and the tests unchanged", async () => {
    const { manifest, starter, hidden } = await sourceOf(python);
    assert.deepEqual(
      [manifest.slug, manifest.title, manifest.weight_class, manifest.rated],
      ["humaneval-python-7-fix", "Python/7: fix halve", "lightweight", false],
    );
    assert.equal(textOf("solution.py", starter), `import math\n${python.prompt}${python.buggy_solution}`);
    assert.equal(textOf("test_solution.py", hidden.files), python.test);
    assert.equal((await sourceOf(python, { task: "fix", rated: true })).manifest.rated, true);
  });

  it("shows agents neither the answer nor a hidden case", async () => {
    const { briefing, starter } = await sourceOf(python, { task: "write" });
    assert.doesNotMatch([briefing, ...starter.values()].join(""), /floor|ceil|\(9\)/);
    const sameTests = await sourceOf({ ...python, example_test: `# Examples\n${python.test}` });
    assert.deepEqual([...sameTests.starter.keys()], ["solution.py"]);
  });

  it("gives visible tests that the starter fails and the reference passes", () =>
    withLocalGrader(async (_grader, host) => {
      for (const row of [python, javascript]) {
        const { manifest, starter, hidden } = await sourceOf(row);
        assert.match((await runCommand(host, String(manifest.test_command), starter)).output, /AssertionError/);
        assert.ok((await runCommand(host, String(manifest.test_command), hidden.reference)).passed);
      }
    }));

  it("gives nothing to code that changes its argument to fit its answer", () =>
    withLocalGrader(async (grader) => {
      const rows = [
        {
          ...python,
          test: "def check(halve):\n    given = [8]\n    assert halve(given) * 2 == given[0]\n",
          buggy_solution: "    n[0] = 0\n    return 0\n",
        },
        {
          ...javascript,
          test: "const given = [8]\nconsole.assert(halveIt(given) * 2 === given[0])",
          // It answers on the channel itself, with arguments that nobody asked for.
          buggy_solution: `  require("fs").writeSync(3, '[0,{"value":0,"args":[["list",[0]]]}]\\n')\n  return new Promise(() => {})\n}\n`,
        },
      ];
      for (const row of rows) {
        const { hidden, starter } = await sourceOf(row);
        const [report] = await grader.examine({ hidden, files: starter, seed: "", timeLimitMs: 20_000 });
        assert.match(report.failure ?? "", /AssertionError|console\.assert failed/);
      }
    }));

  it("writes the tasks that pass the publish check, and gives a reason for each of the rest", async () => {
    const tasks = [
      ...(await convert(gzipSync(jsonLines(plain)), { task: "write" }, "plain.jsonl.gz")),
      ...(await convert(
        jsonLines(
          javascript,
          javascript,
          plain,
          { ...python, task_id: "Rust/7" },
          { ...python, canonical_solution: "    return 0\n" },
          { ...javascript, task_id: "JavaScript/8", canonical_solution: "  return require('half')(n)\n}\n" },
        ),
      )),
    ];
    const out = await scratch();
    const outcomes = await withLocalGrader((grader) => importTasks({ tasks, out, grader }));
    const reasons = outcomes.map((outcome) => ("reason" in outcome ? outcome.reason : outcome.status));
    const expected = [
      /^written/,
      /^written/,
      /same id/,
      /no buggy_solution/,
      /neither/,
      /reference fails/,
      /package half/,
    ];
    for (const [index, reason] of expected.entries()) assert.match(reasons[index], reason);
    assert.deepEqual((await readdir(out)).toSorted(), ["humaneval-7-write", "humaneval-javascript-7-fix"]);
  });

  it("leaves an edited folder as it is, and says so", async () => {
    const request = { tasks: await convert(jsonLines(python, javascript)), out: await scratch() };
    await importTasks(request);
    const briefing = join(request.out, "humaneval-python-7-fix/briefing.md");
    await writeFile(briefing, "Mine");
    assert.deepEqual(
      (await importTasks(request)).map(({ status }) => status),
      ["kept", "unchanged"],
    );
    assert.equal(await readFile(briefing, "utf8"), "Mine");
  });

  it("reads a file with CRLF, a byte-order mark and blank lines like the clean one", async () => {
    const clean = jsonLines(python, javascript);
    assert.deepEqual(await convert(`\uFEFF\r\n${clean.replaceAll("\n", "\r\n \r\n")}`), await convert(clean));
  });

  it("gives the file, the line and the key of a mistake", async () => {
    const untested = jsonLines(python, { ...javascript, test: undefined });
    await assert.rejects(convert(untested), /tasks\.jsonl:2: test: expected text, but it is missing/);
    await assert.rejects(convert(`${jsonLines(python)}\n{"task_id":`), /tasks\.jsonl:3: expected one JSON object/);
    await assert.rejects(convert(jsonLines(python), { task: "explain" }), /Give --task fix/);
  });
});
