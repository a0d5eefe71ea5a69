import type { FieldError, Problem } from "../../generated/types.ts";

/** Anything that the SDK throws, but for the reason of an abort. */
export class BoutsError extends Error {
  override name = "BoutsError";
}

/** No answer came, even after retries. */
export class BoutsConnectionError extends BoutsError {
  override name = "BoutsConnectionError";
}

/** The server refused the request. */
export class BoutsApiError extends BoutsError {
  override name = "BoutsApiError";
  readonly status: number;
  /** The stable name of this kind of error, such as `attempt_already_active`. */
  readonly code: string;
  readonly requestId: string | undefined;
  readonly errors: FieldError[];
  /** With `attempt_already_active`: the attempt that is in the way. */
  readonly attemptId: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  /** `body` is a problem when Bouts itself answered, and may be anything when a proxy did. */
  constructor(response: Response, body: unknown) {
    const problem: Partial<Problem> = typeof body === "object" && body !== null ? body : {};
    super(
      problem.detail ?? `${response.url} answered ${response.status} ${response.statusText}. Is it a Bouts server?`,
    );
    this.status = response.status;
    this.code = problem.code ?? "unexpected_response";
    this.requestId = problem.request_id;
    this.errors = problem.errors ?? [];
    this.attemptId = problem.attempt_id;
    this.retryAfterSeconds = retryAfterSeconds(response);
  }
}

export function retryAfterSeconds(response: Response): number | undefined {
  const header = response.headers.get("Retry-After") ?? "";
  return /^\d+$/.test(header) ? Number(header) : undefined;
}
