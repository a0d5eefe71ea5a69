import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { stringify } from "yaml";
import { z } from "zod";
import { InputError } from "../../platform/errors.ts";
import { packageFile } from "../../platform/package-files.ts";
import { withoutSpacing } from "../leaks.ts";
import { MANIFEST_FILE } from "../manifest.ts";
import { plainTemplates } from "../templates.ts";
import { readJsonLines } from "./json-lines.ts";
import type { ConvertedTask, ImportOptions } from "./types.ts";

const BRIEFING = "importers/humanevalpack/briefing.eta";
const EXAMPLES_RUNNER = packageFile("server/src/challenges/importers/humanevalpack/run.cjs");

const code = z.string().min(1);
const optionalCode = z
  .string()
  .nullish()
  .transform((text) => text ?? "");

/** Plain HumanEval has the required keys alone. */
export const rowSchema = z.object({
  task_id: z.string().trim().min(1),
  entry_point: z.string().trim().min(1),
  prompt: code,
  canonical_solution: code,
  test: code,
  buggy_solution: optionalCode,
  declaration: optionalCode,
  example_test: optionalCode,
  import: optionalCode,
  test_setup: optionalCode,
});
type Row = z.infer<typeof rowSchema>;

const PYTHON = {
  language: "python",
  module: "solution.py",
  suite: "test_solution.py",
  testCommand: "python3 -m tests.examples",
  topLevelFunction: /^def (\w+)/gm,
  emptyBody: (indent: string) => `${indent}raise NotImplementedError\n`,
  callOf: (suite: string, entryPoint: string) => `${suite}(${entryPoint})`,
  visibleTests: (examples: string) => ({ "examples.py": `from solution import *\n\n${examples}`, "__init__.py": "" }),
};

const JAVASCRIPT = {
  language: "javascript",
  module: "solution.js",
  suite: "solution.test.js",
  testCommand: "node tests/run.cjs",
  topLevelFunction:
    /^(?:function\s|(?:const|let|var)\s(?=\s*\w+\s*=\s*(?:function\b|\([^)]*\)\s*=>|\w+\s*=>)))\s*(\w+)/gm,
  emptyBody: (indent: string) => `${indent}throw new Error('Not implemented')\n}\n`,
  callOf: (suite: string) => `${suite}()`,
  visibleTests: (examples: string) => ({ "examples.js": examples, "run.cjs": readFileSync(EXAMPLES_RUNNER) }),
};

type Dialect = typeof PYTHON | typeof JAVASCRIPT;

/** By the first part of a task's id. */
const DIALECTS = new Map<string, Dialect>([
  ["python", PYTHON],
  ["humaneval", PYTHON],
  ["javascript", JAVASCRIPT],
]);

/** HumanEvalPack's Python and JavaScript tasks, and plain HumanEval's. */
export async function importHumanEvalPack(file: string, options: ImportOptions): Promise<ConvertedTask[]> {
  const task = options.task?.toLowerCase();
  if (task !== "fix" && task !== "write") {
    throw new InputError("Give --task fix (repair a faulty function) or --task write (write it from its comment).");
  }
  const rows = await readJsonLines(file, rowSchema);
  return rows.map((row) => convert(row, task, options.rated ?? false));
}

function convert(row: Row, task: "fix" | "write", rated: boolean): ConvertedTask {
  const id = row.task_id;
  const idWords = id.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const dialect = DIALECTS.get(idWords[0] ?? "");
  if (!dialect) return { id, reason: "its id names neither Python nor JavaScript, the languages that Bouts runs" };
  if (task === "fix" && row.buggy_solution.trim() === "") {
    return { id, reason: "it has no buggy_solution to fix; import it with --task write" };
  }
  const head = headOf(row);
  const npmPackage = npmPackageIn(head + row.canonical_solution + row.test);
  if (npmPackage) return { id, reason: `it needs the npm package ${npmPackage}, and the sandbox has none` };

  const entryPoint = entryPointOf(row, dialect);
  const runnable = (suite: string): string => withItsCall(joinLines(row.test_setup, suite), entryPoint, dialect);
  const hasExamples = row.example_test.trim() !== "" && !givesAwayTheSuite(row, entryPoint);
  const testCommand = hasExamples ? dialect.testCommand : undefined;
  const visibleTests: Record<string, string | Buffer> = hasExamples
    ? dialect.visibleTests(runnable(row.example_test))
    : {};
  const indent = /^[ \t]+(?=\S)/m.exec(row.canonical_solution)?.[0] ?? "    ";
  const { language, module, suite } = dialect;

  const files = {
    [MANIFEST_FILE]: stringify({
      title: `${id}: ${task} ${entryPoint}`,
      category: task === "fix" ? "debug_gauntlets" : "adversarial_implementation",
      format: "sprint",
      weight_class: "lightweight",
      language,
      rated,
      test_command: testCommand,
      // Some suites check a result against the argument that they passed, which the code could change to fit.
      existing_suites: [{ file: suite, module, entry_points: [entryPoint], protect_arguments: true }],
    }),
    "briefing.md": plainTemplates.render(BRIEFING, { id, task, entryPoint, language, module, head, testCommand }),
    [`workspace/${module}`]: head + (task === "fix" ? row.buggy_solution : dialect.emptyBody(indent)),
    ...Object.fromEntries(Object.entries(visibleTests).map(([name, text]) => [`workspace/tests/${name}`, text])),
    [`hidden/${suite}`]: runnable(row.test),
    [`reference/files/${module}`]: head + row.canonical_solution,
  };
  return {
    id,
    slug: [...new Set(["humaneval", ...idWords, task])].join("-"),
    folder: new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  };
}

/** Everything above the function's body: the prompt, under any imports that the row keeps elsewhere. */
function headOf(row: Row): string {
  const declared = row.declaration.match(/^(?:import |from \S+ import |.*\brequire\().*/gm) ?? [];
  const prompt = row.prompt.split("\n");
  return joinLines(row.import, ...declared.filter((line) => !prompt.includes(line)), row.prompt);
}

function joinLines(...parts: string[]): string {
  return parts.filter((part) => part !== "").join("\n");
}

function npmPackageIn(source: string): string | undefined {
  const required = Array.from(source.matchAll(/\brequire\(\s*['"]([^'"]+)['"]\s*\)/g), (match) => match[1] ?? "");
  return required.find((name) => !isBuiltin(name));
}

function functionsIn(source: string, dialect: Dialect): string[] {
  return Array.from(source.matchAll(dialect.topLevelFunction), (match) => match[1] ?? "");
}

/** Some rows misspell `entry_point`. The function that the prompt leaves open is the one that the tests call. */
function entryPointOf(row: Row, dialect: Dialect): string {
  return functionsIn(row.prompt, dialect).at(-1) ?? row.entry_point;
}

/** Plain HumanEval leaves the call of `check` to its harness, and some JavaScript suites forget theirs. */
function withItsCall(suite: string, entryPoint: string, dialect: Dialect): string {
  const uncalled = functionsIn(suite, dialect).filter(
    (name) => /^(check$|test)/i.test(name) && !new RegExp(`(?<!(def|function) )\\b${name}\\s*\\(`).test(suite),
  );
  return suite + uncalled.map((name) => `\n${dialect.callOf(name, entryPoint)}\n`).join("");
}

function givesAwayTheSuite(row: Row, entryPoint: string): boolean {
  const examples = withoutSpacing(row.example_test);
  const calls = row.test.split("\n").filter((line) => line.includes(entryPoint) || line.includes("candidate"));
  return calls.every((line) => examples.includes(withoutSpacing(line)));
}
