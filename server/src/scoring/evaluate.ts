import type { AttemptServices } from "../attempts/lifecycle.ts";
import { readSnapshot } from "../attempts/workspace.ts";
import type { Revision } from "../challenges/revisions.ts";
import type { Grader } from "../grading/types.ts";
import { objectiveScore } from "../judging/score.ts";
import type { Judges } from "../judging/thread.ts";
import { PlatformFault } from "../platform/errors.ts";
import { changesBetween, partsOf } from "../platform/file-tree.ts";
import { hashInTurns } from "../platform/turns.ts";
import { judgeNotes, scoreCard } from "./score-card.ts";
import type { Scoring, Work } from "./store.ts";

export interface ScoringServices extends AttemptServices {
  grader: Grader;
  judge: Judges["judge"];
}

export type ReportProgress = (stage: string, percentage: number) => void;

/** The hidden tests ran, and then a judge failed. */
export class JudgeFault extends PlatformFault {
  readonly objective: number;

  constructor(objective: number, cause: unknown) {
    super("A judge failed", { cause });
    this.objective = objective;
  }
}

function writtenDeliverables({ manifest }: Revision, { deliverables }: Work): Record<string, string> {
  const declared = new Set(manifest.deliverables.filter(({ format }) => format === "markdown").map(({ id }) => id));
  return Object.fromEntries(Object.entries(deliverables).filter(([id]) => declared.has(id)));
}

/** Grades a submission and judges it. It stores nothing, so it is safe to repeat. */
export async function evaluate(services: ScoringServices, work: Work, report: ReportProgress): Promise<Scoring> {
  const { db, secrets, readRevision, grader, judge, now } = services;
  const began = performance.now();
  report("preparing", 5);
  const revision = await readRevision(db, work.revision_id);
  const files = await readSnapshot(db, revision, work.id);

  const grade = await grader.grade({
    hidden: revision.hidden,
    tests: revision.tests,
    files,
    seed: secrets.sign("test seed", work.seed_label),
    onProgress: (stage, done) => report(stage, 10 + Math.floor((80 * done) / revision.tests.length)),
  });
  const passed = new Set(grade.passed);
  const tests = revision.tests.map((test) => ({ ...test, passed: passed.has(test.name) }));
  const objective = objectiveScore(tests);

  report("judging", 90);
  const workspaceDigest = await hashInTurns(partsOf(changesBetween(revision.starter, files)));
  const judgement = await judge({
    briefing: revision.briefing,
    rubric: revision.rubric,
    visibleTests: revision.manifest.visible_tests,
    protectedFiles: revision.manifest.protected_files,
    starter: revision.starter,
    filesNeeded: changesBetween(revision.starter, revision.hidden.reference).size,
    files,
    workspaceDigest,
    deliverables: writtenDeliverables(revision, work),
    objective,
    tests,
    earlier: work.earlier,
    telemetryJson: work.telemetry_json,
    telemetrySource: work.agent_id === null ? "observed" : "reported",
  }).catch((error: unknown) => {
    throw new JudgeFault(objective, error);
  });
  return {
    objective,
    passedTests: grade.passed,
    score: scoreCard({ tests, objective, loadError: grade.loadError }, judgement, now()),
    judgeNotes: judgeNotes(judgement),
    penaltyPoints: judgement.integrity.penaltyPoints,
    workspaceDigest,
    durationMs: Math.round(performance.now() - began),
  };
}
