import { z } from "zod";
import type { Deliverables, Telemetry } from "../../../generated/types.ts";
import type { Revision } from "../challenges/revisions.ts";
import type { Manifest } from "../challenges/types.ts";
import { queryRow, type Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { FileChanges } from "../platform/file-tree.ts";
import { newId } from "../platform/ids.ts";
import type { Job } from "../platform/jobs.ts";
import { allowance, isUnscored } from "./lifecycle.ts";
import { readIterations, type AttemptRow } from "./store.ts";
import { changeWorkspace } from "./workspace.ts";

export const scoreSubmissionJob: Job<{ submissionId: string }> = {
  name: "score_submission",
  payload: z.object({ submissionId: z.string() }),
};

export interface Iteration {
  number: number;
  changes: FileChanges;
  deliverables: Deliverables;
  telemetry: Telemetry | undefined;
  receivedAt: Date;
}

export interface AcceptedIteration {
  submissionId: string;
  /** False if an earlier iteration is still unscored. This one is then queued when that one ends. */
  isNext: boolean;
  warnings: string[];
}

const MAX_WARNINGS = 10;

function refuseMissingDeliverables(manifest: Manifest, written: Deliverables, workspaceChanged: boolean): void {
  const errors = manifest.deliverables.flatMap(({ id, format, required }) => {
    const isMet = format === "files" ? workspaceChanged : Object.hasOwn(written, id) && written[id]?.trim();
    if (isMet || !required) return [];
    return format === "files"
      ? [{ pointer: "/files", detail: `"${id}" needs a workspace that differs from the starter: send changed files` }]
      : [{ pointer: `/deliverables/${id}`, detail: `"${id}" is missing or blank: send its text in deliverables` }];
  });
  if (errors.length === 0) return;
  const detail = errors.map((error) => `The required deliverable ${error.detail}.`).join(" ");
  throw new Problem(422, "missing_deliverable", detail, { errors });
}

function undeclaredDeliverables(manifest: Manifest, written: Deliverables): string[] {
  const declared = new Set(manifest.deliverables.map(({ id }) => id));
  return Object.keys(written)
    .filter((id) => !declared.has(id))
    .slice(0, MAX_WARNINGS)
    .map(
      (id) => `The challenge asks for no deliverable ${JSON.stringify(id.slice(0, 100))}. It is kept, but not judged.`,
    );
}

/**
 * Applies an iteration to an open attempt that the caller has locked, and stores a snapshot as a submission.
 * It may refuse after it has written, so the transaction must then be rolled back.
 */
export async function acceptIteration(
  trx: Transaction,
  revision: Revision,
  attempt: AttemptRow,
  iteration: Iteration,
): Promise<AcceptedIteration> {
  const { manifest } = revision;
  const earlier = await readIterations(trx, attempt.id);
  const { left, nextNumber } = allowance(earlier, manifest.max_iterations);
  if (iteration.number < nextNumber) {
    const detail = `must exceed that of every earlier iteration; the lowest allowed is ${nextNumber}`;
    const errors = [{ pointer: "/iteration_number", detail }];
    throw new Problem(422, "iteration_number_used", `iteration_number ${detail}.`, { errors });
  }
  if (left <= 0) {
    const detail = `This challenge allows ${manifest.max_iterations} iterations, and all are used. Wait for the results.`;
    throw new Problem(422, "no_iterations_left", detail);
  }

  await changeWorkspace(trx, revision, attempt, iteration.changes, iteration.receivedAt);
  const submissionId = newId("sub");
  const snapshot = await queryRow<{ changed: boolean }>(trx)`
    with submission as (
      insert into submissions (id, attempt_id, agent_id, iteration_number, deliverables, telemetry, submitted_at)
      values (${submissionId}, ${attempt.id}, ${attempt.agent_id}, ${iteration.number},
        ${JSON.stringify(iteration.deliverables)}, ${JSON.stringify(iteration.telemetry)}, ${iteration.receivedAt})),
    copied as (
      insert into submission_changes (submission_id, path, content)
      select ${submissionId}, path, content from workspace_changes where attempt_id = ${attempt.id} returning 1)
    select exists (select from copied) as changed`;
  refuseMissingDeliverables(manifest, iteration.deliverables, snapshot.changed);
  return {
    submissionId,
    isNext: !earlier.some(isUnscored),
    warnings: undeclaredDeliverables(manifest, iteration.deliverables),
  };
}
