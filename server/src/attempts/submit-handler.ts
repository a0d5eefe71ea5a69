import type { HandlersOf } from "../platform/api.ts";
import { reusePlans } from "../platform/database.ts";
import { addJob } from "../platform/jobs.ts";
import { charged, rateLimited } from "../platform/quotas.ts";
import { own } from "./access.ts";
import { lockAgent, queueFull, readQueue, submissionQuota } from "./admission.ts";
import { acceptIteration, scoreSubmissionJob } from "./iterations.ts";
import { noteFault, requireOpen, withdrawForfeit, type AttemptServices } from "./lifecycle.ts";
import { lockAttempt } from "./store.ts";
import { requestedChanges } from "./workspace.ts";

export function submitHandler(services: AttemptServices): HandlersOf<"submitIteration"> {
  const { settings, readRevision } = services;
  return {
    async submitIteration({ trx, caller, params: { attempt_id }, body, receivedAt, reportQuota }) {
      const changes = requestedChanges(body.files);
      const [, , locked, quota, queue] = await Promise.all([
        reusePlans(trx),
        settings.rateLimits ? lockAgent(trx, caller.agentId) : undefined,
        lockAttempt(trx, attempt_id),
        submissionQuota(trx, services, caller),
        readQueue(trx),
      ]);
      const attempt = own(caller, attempt_id, locked);
      requireOpen(attempt, receivedAt);
      if (quota) reportQuota(quota);
      if (quota?.remaining === 0) throw rateLimited(quota);
      if (queue.length >= settings.maxQueue) {
        await noteFault(trx, attempt.id);
        return queueFull(queue);
      }

      const revision = await readRevision(trx, attempt.revision_id);
      const { submissionId, isNext, warnings } = await acceptIteration(trx, revision, attempt, {
        number: body.iteration_number,
        changes,
        deliverables: body.deliverables ?? {},
        telemetry: body.telemetry,
        receivedAt,
      });
      await withdrawForfeit(trx, attempt);
      if (isNext) await addJob(trx, scoreSubmissionJob, { submissionId });
      if (quota) reportQuota(charged(quota));
      return {
        submission_id: submissionId,
        status: "queued",
        estimated_score_time: `${queue.seconds} ${queue.seconds === 1 ? "second" : "seconds"}`,
        estimated_score_seconds: queue.seconds,
        warnings,
      };
    },
  };
}
