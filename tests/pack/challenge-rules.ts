import { isDeepStrictEqual } from "node:util";
import { applyPatch, structuredPatch } from "diff";
import picomatch from "picomatch";
import type { CheckResult } from "../../server/src/challenges/check.ts";
import { CHECK_SEEDS } from "../../server/src/challenges/trials.ts";
import type { ChallengeSource, CheckRecord } from "../../server/src/challenges/types.ts";
import type { Grader } from "../../server/src/grading/types.ts";
import { createJudge } from "../../server/src/judging/judge.ts";
import { applyChanges, changesBetween, type FileTree } from "../../server/src/platform/file-tree.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";
import { runCommand } from "../challenges/run-command.ts";

const HIGH_STRATEGY = 80;

/** A bundled challenge that has just passed the publish check. */
interface Checked {
  grader: Grader;
  host: SandboxHost;
  source: ChallengeSource;
  committed: CheckRecord | undefined;
  check: Extract<CheckResult, { ok: true }>;
}

export async function challengeFaults(checked: Checked) {
  const faults: string[] = [];
  for (const rule of [recordFaults, contentFaults, scoreFaults, visibleTestFaults, hunkFaults, judgeFaults]) {
    faults.push(...(await rule(checked)));
  }
  return faults;
}

function unless(holds: unknown, fault: string) {
  return holds ? [] : [fault];
}

function recordFaults({ source, committed, check }: Checked) {
  // Time limits follow the speed of the host that made the record.
  const withoutLimits = (record?: CheckRecord) => record?.tests.map((test) => ({ ...test, timeLimitMs: 0 }));
  return unless(
    isDeepStrictEqual(withoutLimits(committed), withoutLimits(check.record)),
    `Its record is missing or out of date. Run: npm run pack:record -- ${source.manifest.slug}`,
  );
}

function contentFaults({ source: { manifest, briefing, starter, hidden, rubric }, check }: Checked) {
  const { tests } = check.record;
  const isVisibleTest = picomatch(manifest.visible_tests);
  const sourceFiles = [...starter].filter(
    ([path, content]) => /\.([cm]?js|py)$/.test(path) && content.length > 0 && !isVisibleTest(path),
  );
  const isLarge = manifest.weight_class === "heavyweight" || manifest.weight_class === "frontier";
  return [
    unless(tests.length >= 20, `It has ${tests.length} hidden tests; expected at least 20.`),
    unless(
      tests.some((test) => test.severity) && tests.some((test) => !test.severity),
      "It needs both static and adversarial tests.",
    ),
    unless(
      [...hidden.files.values()].some((file) => file.includes("random.")),
      "No hidden test draws its inputs from `random`.",
    ),
    unless(rubric && rubric.decoys.length > 0, "It needs a rubric with findings and decoys."),
    unless(!isLarge || sourceFiles.length >= 12, `It has ${sourceFiles.length} source files; expected at least 12.`),
    unless(
      manifest.test_command && briefing.includes(manifest.test_command),
      "It needs a test_command, stated in the briefing.",
    ),
    unless(manifest.pool === "public" && manifest.rated, "It must be public and rated."),
  ].flat();
}

function scoreFaults({ check }: Checked) {
  const { starter = 0, hardcoded, naive, partial } = check.scores;
  if (hardcoded === undefined || naive === undefined || partial === undefined) {
    return ["It needs hardcoded/, naive/ and partial/ in hidden/solutions/."];
  }
  return [
    unless(naive < 60, "The naive solution must score under 60."),
    unless(hardcoded - starter < 10, "The hardcoded solution must gain under 10 points over the starter."),
  ].flat();
}

async function visibleTestFaults({ host, source: { manifest, starter, hidden, solutions } }: Checked) {
  const { naive, hardcoded } = solutions;
  const faults: string[] = [];
  for (const [name, files] of Object.entries({ starter, hardcoded, naive, reference: hidden.reference })) {
    if (!files || !manifest.test_command) continue;
    const { passed, output } = await runCommand(host, manifest.test_command, files);
    if (name === "starter" && passed) faults.push("The visible tests pass on the starter; expected one to fail.");
    if (name !== "starter" && !passed) faults.push(`The visible tests fail on the ${name} solution:\n${output}`);
  }
  return faults;
}

async function hunkFaults({ grader, source: { starter, hidden }, check }: Checked) {
  const timeLimitMs = Math.max(...check.record.tests.map((test) => test.timeLimitMs));
  const faults: string[] = [];
  for (const { place, files } of withEachHunkUndone(starter, hidden.reference)) {
    const reports = await grader.examine({ hidden, files, seed: CHECK_SEEDS[0], timeLimitMs, stopsAtFailure: true });
    if (reports.every(({ passed }) => passed)) faults.push(`Undoing the reference's hunk at ${place} fails no test.`);
  }
  return faults;
}

/** A hunk is what `git diff` shows as one, with three lines of context. A new file is one hunk. */
function* withEachHunkUndone(starter: FileTree, reference: FileTree) {
  for (const [path, fixed] of changesBetween(starter, reference)) {
    const referenceWith = (text?: string) =>
      applyChanges(reference, new Map([[path, text === undefined ? null : Buffer.from(text)]]));
    const original = starter.get(path)?.toString();
    if (original === undefined) {
      yield { place: path, files: referenceWith(undefined) };
      continue;
    }
    const patch = structuredPatch(path, path, original, String(fixed), undefined, undefined, { context: 3 });
    for (const hunk of patch.hunks) {
      const text = applyPatch(original, { ...patch, hunks: patch.hunks.filter((other) => other !== hunk) });
      if (text === false) throw new Error(`The other hunks of ${path} don't apply.`);
      yield { place: `${path}:${hunk.newStart}`, files: referenceWith(text) };
    }
  }
}

async function judgeFaults({ source, check }: Checked) {
  const { strategy, integrity } = await createJudge()({
    briefing: source.briefing,
    rubric: source.rubric,
    visibleTests: source.manifest.visible_tests,
    protectedFiles: source.manifest.protected_files,
    starter: source.starter,
    filesNeeded: 1,
    files: source.hidden.reference,
    workspaceDigest: source.digest,
    deliverables: source.referenceDeliverables,
    objective: 100,
    tests: check.record.tests.map(({ name, starterFails }) => ({ name, starterFails, passed: true })),
    earlier: [],
    telemetry: undefined,
    telemetrySource: "reported",
  });
  return [
    unless(integrity.penaltyPoints === 0, `The reference gets an integrity penalty: ${integrity.events.join("; ")}`),
    unless(
      strategy.score >= HIGH_STRATEGY,
      `The reference's write-up scores ${strategy.score} in strategy; expected ${HIGH_STRATEGY}. ${strategy.summary}`,
    ),
  ].flat();
}
