// Imports every humanevalpack-*.jsonl in a folder, and compares Bouts's verdict on each reference and each buggy
// solution with what happens when solution and tests run as one program, as the data set's own harness runs them.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { checkChallenge } from "../../server/src/challenges/check.ts";
import { importHumanEvalPack, rowSchema } from "../../server/src/challenges/importers/humanevalpack.ts";
import { readJsonLines } from "../../server/src/challenges/importers/json-lines.ts";
import type { ConvertedTask } from "../../server/src/challenges/importers/types.ts";
import { mapOnEachCore, withLocalGrader } from "../../server/src/challenges/local-grader.ts";
import { parseChallenge } from "../../server/src/challenges/source.ts";
import { CHECK_SEEDS } from "../../server/src/challenges/trials.ts";
import type { ChallengeSource, CheckRecord } from "../../server/src/challenges/types.ts";
import type { Grader } from "../../server/src/grading/types.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";
import { runCommand } from "../challenges/run-command.ts";

type Row = ReturnType<typeof rowSchema.parse>;

const REFERENCE_SECONDS = 60;
const BUGGY_SECONDS = 2;

/** The sandbox only bounds time and memory here: no shim, stand-in or grader takes part. */
function runDirectly(host: SandboxHost, row: Row, body: string, suite: string, seconds: number) {
  const program = `${row.import}\n${row.prompt}${body}\n${suite}`;
  const [command, source] = row.task_id.startsWith("JavaScript")
    ? ["node program", `console.assert = require("node:assert").ok;\n${program}`]
    : ["python3 program", program];
  return runCommand(host, command, new Map([["program", Buffer.from(source)]]), seconds);
}

/** One failure under its full limit settles the verdict, so endless loops after the first aren't waited for. */
async function starterFails(grader: Grader, { hidden, starter }: ChallengeSource, record: CheckRecord) {
  const first = record.tests.findIndex((test) => test.starterFails);
  const tests = record.tests.map((test, index) => (index > first ? { ...test, timeLimitMs: 1 } : test));
  const { passed } = await grader.grade({ hidden, files: starter, tests, seed: CHECK_SEEDS[0] });
  return !passed.includes(tests[first].name);
}

async function faultsOf(grader: Grader, host: SandboxHost, row: Row, task: ConvertedTask) {
  if ("reason" in task) {
    const direct = await runDirectly(host, row, row.canonical_solution, row.test, REFERENCE_SECONDS);
    return direct.passed ? ["it was skipped, but its reference passes when run directly"] : [];
  }
  const source = parseChallenge(task.folder, task.slug);
  const suite = [...source.hidden.files.values()].join("");
  const reference = await runDirectly(host, row, row.canonical_solution, suite, REFERENCE_SECONDS);
  const buggy = await runDirectly(host, row, row.buggy_solution, suite, BUGGY_SECONDS);
  const check = await checkChallenge(grader, source, { patienceMs: 0 });
  const { test_command: command } = source.manifest;
  const examples = command === undefined ? undefined : await runCommand(host, command, source.hidden.reference);
  return [
    ...(suite.includes(row.test) ? [] : ["its tests were changed on import"]),
    ...(reference.passed ? [] : [`run directly, the reference fails:\n${reference.output}`]),
    ...(buggy.passed ? ["run directly, the buggy solution passes"] : []),
    ...(check.ok ? [] : check.faults.map((fault) => `in Bouts: ${fault}`)),
    ...(check.ok && !(await starterFails(grader, source, check.record)) ? ["in Bouts, the buggy solution passes"] : []),
    ...(examples?.passed === false ? [`the reference fails the visible tests:\n${examples.output}`] : []),
  ];
}

async function compare(grader: Grader, host: SandboxHost, file: string) {
  const rows = await readJsonLines(file, rowSchema);
  const tasks = await importHumanEvalPack(file, { task: "fix" });
  const outcomes = await mapOnEachCore([...rows.entries()], async ([index, row]) => {
    const task = tasks[index];
    const faults = await faultsOf(grader, host, row, task);
    if ("reason" in task) console.log(`skip  ${task.id}: ${task.reason}`);
    for (const fault of faults) console.log(`FAIL  ${task.id}: ${fault}`);
    if (faults.length > 0) return "failed";
    return "reason" in task ? "skipped" : "agreed";
  });
  const count = (wanted: string) => outcomes.filter((outcome) => outcome === wanted).length;
  console.log(
    `${file}: on ${count("agreed")} tasks the reference passes and the buggy solution fails, both directly and in ` +
      `Bouts; ${count("skipped")} skipped, ${count("failed")} failed.`,
  );
  if (count("failed") > 0 || count("agreed") === 0) process.exitCode = 1;
}

const [dir] = process.argv.slice(2);
const names = dir ? (await readdir(dir)).filter((name) => /^humanevalpack-.*\.jsonl(\.gz)?$/.test(name)) : [];
if (names.length === 0) {
  console.error("Give a folder that holds humanevalpack-*.jsonl: npm run test:humanevalpack -- DATA_DIR");
  process.exit(1);
}
await withLocalGrader(async (grader, host) => {
  for (const name of names) await compare(grader, host, join(dir, name));
});
