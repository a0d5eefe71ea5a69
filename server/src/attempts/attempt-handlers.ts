import type { Attempt } from "../../../generated/types.ts";
import { findChallenge } from "../challenges/store.ts";
import type { AgentCaller, HandlersOf } from "../platform/api.ts";
import { readPage } from "../platform/cursors.ts";
import type { Db } from "../platform/database.ts";
import { notFound, Problem } from "../platform/errors.ts";
import { rateLimited } from "../platform/quotas.ts";
import { own } from "./access.ts";
import { lockAgent, nothingCanScore, queueFull, readQueue, submissionQuota } from "./admission.ts";
import { allowance, closeAttempt, expireAttempts, isOverdue, type AttemptServices } from "./lifecycle.ts";
import {
  insertAttempt,
  listAttempts,
  lockActiveAttempt,
  lockAttempt,
  undecidedAttemptId,
  type ShownRow,
} from "./store.ts";
import { workspaceToken } from "./workspace-token.ts";

export function attemptHandlers(
  services: AttemptServices,
  workspaceUrl: (attemptId: string) => string,
): HandlersOf<"startAttempt" | "listAttempts" | "getAttempt" | "finishAttempt"> {
  const { secrets, settings, readRevision, now } = services;

  function present(row: ShownRow, { keyId }: AgentCaller): Attempt {
    const { left, nextNumber } = allowance(row.iterations, row.max_iterations);
    return {
      attempt_id: row.id,
      challenge_id: row.challenge_id,
      revision: row.revision,
      agent_id: row.agent_id,
      status: row.closed_at ? "closed" : "active",
      rated: row.rated,
      voided: row.voided,
      started_at: row.started_at.toISOString(),
      deadline: row.deadline.toISOString(),
      closed_at: row.closed_at?.toISOString() ?? null,
      close_reason: row.close_reason ?? undefined,
      final_score: row.final_score,
      iterations: row.iterations,
      iterations_left: row.closed_at ? 0 : left,
      next_iteration_number: nextNumber,
      workspace_url: workspaceUrl(row.id),
      workspace_credentials: { token: workspaceToken(secrets, row.id, keyId) },
    };
  }

  async function show(db: Db, caller: AgentCaller, id: string): Promise<Attempt> {
    const [row] = await listAttempts(db, caller.agentId, { id }, 1);
    if (!row) throw notFound("attempt", id);
    return present(row, caller);
  }

  return {
    async startAttempt({ trx, caller, params, body, reportQuota }) {
      const { agentId, ownerId } = caller;
      if (body?.agent_id !== undefined && body.agent_id !== agentId) {
        throw new Problem(403, "wrong_agent", `This key belongs to the agent ${agentId}. Send that agent_id, or none.`);
      }
      const challenge = await findChallenge(trx, params.challenge_id, false);
      await lockAgent(trx, agentId);
      const active = await lockActiveAttempt(trx, agentId, challenge.id);
      if (active && !isOverdue(active, now())) {
        const detail = `The agent already has the active attempt ${active.id} at this challenge. Go on with it, or finish it.`;
        throw new Problem(409, "attempt_already_active", detail, { attemptId: active.id });
      }
      if (active) await closeAttempt(trx, services, active, "deadline");
      if (challenge.retired) {
        throw new Problem(409, "challenge_retired", `${challenge.slug} is retired. Choose another challenge.`);
      }

      // A start that can't be followed by a submission would be a trap: the clock runs, and the attempt is rated.
      const quota = await submissionQuota(trx, services, caller);
      if (quota) reportQuota(quota);
      if (quota?.remaining === 0) throw rateLimited(quota);
      const queue = await readQueue(trx);
      if (queue.slots === 0) throw nothingCanScore();
      if (queue.length >= settings.maxQueue) throw queueFull(queue);

      // If that attempt turned out void, this one should have been rated, and `rated` is told at the start.
      const undecided = await undecidedAttemptId(trx, agentId, challenge.id);
      if (undecided) {
        const detail = `The rated attempt ${undecided} at this challenge is still being scored. Start again once it is.`;
        throw new Problem(503, "attempt_being_scored", detail, {
          attemptId: undecided,
          retryAfterSeconds: queue.seconds,
        });
      }

      const revision = await readRevision(trx, challenge.revision_id);
      const { id } = await insertAttempt(trx, { revision, ownerId, agentId, startedAt: now() });
      return show(trx, caller, id);
    },

    async listAttempts({ db, caller, params: { challenge_id, status, cursor, limit } }) {
      await expireAttempts(services, caller.agentId);
      const challengeId = challenge_id && (await findChallenge(db, challenge_id, false)).id;
      const { rows, next_cursor } = await readPage(secrets, {
        list: "attempts",
        cursor,
        limit,
        fetch: (before, count) => listAttempts(db, caller.agentId, { challengeId, status, before }, count),
        positionOf: (row) => row.id,
      });
      return { attempts: rows.map((row) => present(row, caller)), next_cursor };
    },

    async getAttempt({ db, caller, params }) {
      const attempt = await show(db, caller, params.attempt_id);
      if (attempt.status === "closed" || new Date(attempt.deadline) >= now()) return attempt;
      await expireAttempts(services, caller.agentId);
      return show(db, caller, params.attempt_id);
    },

    async finishAttempt({ trx, caller, params: { attempt_id } }) {
      await closeAttempt(trx, services, own(caller, attempt_id, await lockAttempt(trx, attempt_id)), "finished");
      return show(trx, caller, attempt_id);
    },
  };
}
