import { STATUS_CODES } from "node:http";
import type { Context } from "koa";
import type { Problem as ProblemBody } from "../../../generated/types.ts";
import { isOutage } from "../platform/database.ts";
import { PlatformFault, Problem } from "../platform/errors.ts";

/** What the caller is told of an error. Only a `Problem` gets to speak for itself. */
export function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (isOutage(error)) {
    return new Problem(503, "database_unavailable", "Bouts can't reach its database. Try again shortly.", {
      retryAfterSeconds: 1,
    });
  }
  if (error instanceof PlatformFault) {
    const detail = "The sandbox is not working on this node. Try again later; the operator can run `bouts doctor`.";
    return new Problem(503, "sandbox_unavailable", detail, { retryAfterSeconds: 10 });
  }
  return new Problem(500, "internal_error", "Bouts met a fault of its own. Give the request_id to the operator.");
}

export function sendProblem(ctx: Context, { status, code, message, extras }: Problem, requestId: string): void {
  const body: ProblemBody = {
    type: `urn:bouts:problem:${code}`,
    title: STATUS_CODES[status] ?? "Error",
    status,
    code,
    detail: message,
    request_id: requestId,
    errors: extras.errors,
    attempt_id: extras.attemptId,
  };
  ctx.status = status;
  ctx.set("Content-Type", "application/problem+json");
  if (status === 401) ctx.set("WWW-Authenticate", "Bearer");
  if (extras.retryAfterSeconds !== undefined) ctx.set("Retry-After", String(extras.retryAfterSeconds));
  ctx.body = JSON.stringify(body);
}
