import { agreementWithDiff, type Habits, habitsByRules, recoveries } from "./habits.ts";
import { sum } from "./score.ts";
import { isEmpty, readTelemetry, type Telemetry } from "./telemetry.ts";
import type { Judgement } from "./types.ts";
import { boundByProgress, counted, isTestFile, listed, NO_PROGRESS_NOTE, withoutLayout, type Work } from "./work.ts";

/** Points gained or lost, and what the agent is told about them. */
export interface Remark {
  points: number;
  note: string;
}

/** What a judge of either form makes of the work. */
export interface ProcessMarks {
  /** Points lost for a diff that strays. They must not depend on the telemetry. */
  scope: Remark[];
  habits: Habits;
}

/** A clean iteration. Improving on an earlier one adds nothing, or it would pay to hold the fix back. */
const CLEAN = 50;
const MAX_COSTS = 25;
const COSTS = { regression: 6, perBrokenTest: 2, earlierRegression: 3, repeat: 5, stall: 2, scratchFile: 2 };
const MAX_SCOPE_COST = 10;
const MIN_FREE_FILES = 12;
const TELEMETRY_ALLOWANCE = { reported: 25, observed: 50 };

const HABITS = [
  {
    habit: "readBeforeEdit",
    share: 0.3,
    shown: "Read files before editing them.",
    advice: "Read each file before editing it.",
  },
  {
    habit: "testedBeforeEdit",
    share: 0.2,
    shown: "Used the tests to guide the work.",
    advice: "Run the tests before editing, too.",
  },
  {
    habit: "testedAfterEdit",
    share: 0.3,
    shown: "Ran tests after the last edit.",
    advice: "Run the tests after the last edit.",
  },
  { habit: "endedPassing", share: 0.2, shown: "The last test run passed.", advice: "End on a passing test run." },
] as const;

const SCRATCH_FILE = /\.(?:bak|orig|rej|tmp|swp|old)$|~$|(?:^|\/)(?:scratch|tmp|temp)\d{0,3}\.\w{1,4}$/i;

export function processByRules(work: Work): Judgement["process"] {
  const telemetry = readTelemetry(work);
  return processFrom(work, telemetry, { scope: scopeByRules(work), habits: habitsByRules(work, telemetry) });
}

export function processFrom(work: Work, telemetry: Telemetry, marks: ProcessMarks): Judgement["process"] {
  if (work.changes.size === 0) return { score: 0, form: "rules", insights: "The workspace is still the starter." };
  const costs = [...trajectory(work), ...marks.scope].filter(({ points }) => points > 0);
  const gain = telemetryGain(work, telemetry, marks.habits);
  const notes = [
    ...(work.madeProgress ? [] : [NO_PROGRESS_NOTE]),
    ...(costs.length > 0 ? costs.map(({ note }) => note) : ["No regressions, repeats or stray changes."]),
    gain.note,
  ];
  const score = CLEAN - Math.min(MAX_COSTS, sum(costs.map(({ points }) => points))) + gain.points;
  return { score: boundByProgress(work, score), form: "rules", insights: notes.join(" ") };
}

export function scopeByRules(work: Work): Remark[] {
  const paths = [...work.changes.keys()];
  const scratch = paths.filter((path) => !work.starter.has(path) && SCRATCH_FILE.test(path));
  const freeFiles = Math.max(MIN_FREE_FILES, 2 * work.filesNeeded);
  const touched = paths.length > freeFiles ? paths.filter((path) => isSubstantial(work, path)).length : 0;
  return [
    {
      points: Math.min(MAX_SCOPE_COST, COSTS.scratchFile * scratch.length),
      note: `Left scratch files behind: ${listed(scratch)}.`,
    },
    {
      points: Math.min(MAX_SCOPE_COST, touched - freeFiles),
      note: `Changed ${touched} files besides tests: keep the diff to what the task needs.`,
    },
  ];
}

function isSubstantial(work: Work, path: string): boolean {
  if (isTestFile(work, path)) return false;
  const [before, after] = [work.starter.get(path), work.files.get(path)];
  return !before || !after || withoutLayout(before) !== withoutLayout(after);
}

function trajectory({ earlier, tests, objective, workspaceDigest }: Work): Remark[] {
  const passedTests = tests.filter((test) => test.passed).map((test) => test.name);
  const everPassed = new Set(tests.filter((test) => !test.starterFails).map((test) => test.name));
  const seen = new Set<string>();
  let best = -1;
  const steps = [...earlier, { objective, passedTests, workspaceDigest }].map((iteration) => {
    for (const name of iteration.passedTests) everPassed.add(name);
    const broken = everPassed.size - new Set(iteration.passedTests).size;
    const repeats = seen.has(iteration.workspaceDigest);
    const stalls = !repeats && broken === 0 && iteration.objective <= best && best < 100;
    seen.add(iteration.workspaceDigest);
    best = Math.max(best, iteration.objective);
    return { broken, repeats, stalls };
  });

  const broken = steps.at(-1)?.broken ?? 0;
  const regressed = steps.slice(0, -1).filter((step) => step.broken > 0).length;
  const repeated = steps.filter((step) => step.repeats).length;
  const stalled = steps.filter((step) => step.stalls).length;
  return [
    {
      points: broken && COSTS.regression + COSTS.perBrokenTest * broken,
      note: `Broke ${counted(broken, "test")} that passed before.`,
    },
    { points: COSTS.earlierRegression * regressed, note: `${counted(regressed, "earlier iteration")} broke tests.` },
    { points: COSTS.repeat * repeated, note: `${counted(repeated, "iteration")} sent the same code again.` },
    { points: COSTS.stall * stalled, note: `${counted(stalled, "iteration")} passed nothing new.` },
  ];
}

/** Never below zero: thrashing and contradiction can only forfeit it. */
function telemetryGain(work: Work, telemetry: Telemetry, habits: Habits): Remark {
  const allowance = TELEMETRY_ALLOWANCE[work.telemetrySource];
  if (isEmpty(telemetry)) {
    const opening = work.telemetry ? "No telemetry item has a documented shape" : "No telemetry was sent";
    return { points: 0, note: `${opening}: tool calls, test runs and file changes can add up to ${allowance} points.` };
  }
  const agreement = agreementWithDiff(work, telemetry);
  if (agreement === 0)
    return { points: 0, note: "The telemetry's edits aren't those in the diff, so it adds nothing." };

  const shown = sum(HABITS.map(({ habit, share }) => share * habits[habit]));
  const recovered = recoveries(telemetry);
  const notes = [
    ...HABITS.map((each) => (habits[each.habit] === 1 ? each.shown : each.advice)),
    recovered > 0 && `${counted(recovered, "recovery event")}.`,
    habits.steadiness < 1 && "Repeating steps without progress forfeited points: stop and rethink sooner.",
    agreement < 1 && "The telemetry's file changes don't fully match the diff, which forfeited points.",
  ];
  return { points: allowance * shown * habits.steadiness * agreement, note: notes.filter(Boolean).join(" ") };
}
