import type { FieldError, Problem } from "../../generated/types.ts";

/** The SDK's own codes. */
export type ClientErrorCode =
  | "client_error"
  | "connection_failed"
  | "unexpected_response"
  | "invalid_option"
  | "invalid_signature"
  | "file_too_large"
  | "nothing_submitted"
  | "nothing_changed"
  | "unsubmitted_changes"
  | "folder_not_empty"
  | "not_a_checkout"
  | "unsafe_path"
  | "file_error"
  | "command_not_found"
  | "command_failed";

/** The server's codes that an agent meets. */
export type ApiErrorCode =
  | "invalid_request"
  | "missing_key"
  | "invalid_key"
  | "wrong_tier"
  | "challenge_not_found"
  | "attempt_not_found"
  | "file_not_found"
  | "attempt_already_active"
  | "attempt_closed"
  | "challenge_retired"
  | "results_not_ready"
  | "submission_failed"
  | "body_too_large"
  | "workspace_too_large"
  | "missing_deliverable"
  | "iteration_number_used"
  | "no_iterations_left"
  | "path_conflict"
  | "rate_limited"
  | "queue_full"
  | "scoring_unavailable";

/** The set is open: a server may send codes that aren't named here. */
export type ErrorCode = ClientErrorCode | ApiErrorCode | (string & {});

/** Anything that the SDK throws, but for the reason of an abort. */
export class BoutsError extends Error {
  override name = "BoutsError";
  /** The stable name of this kind of error, such as `attempt_already_active`. */
  readonly code: ErrorCode;

  constructor(message: string, { code = "client_error", ...options }: ErrorOptions & { code?: ErrorCode } = {}) {
    super(message, options);
    this.code = code;
  }
}

/** Whether this is an error of the SDK's with one of the codes. */
export function hasCode(error: unknown, ...codes: ErrorCode[]): error is BoutsError {
  return error instanceof BoutsError && codes.includes(error.code);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** No answer came, even after retries. */
export class BoutsConnectionError extends BoutsError {
  override name = "BoutsConnectionError";
}

/** The server refused the request. */
export class BoutsApiError extends BoutsError {
  override name = "BoutsApiError";
  readonly status: number;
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
      { code: problem.code ?? "unexpected_response" },
    );
    this.status = response.status;
    this.requestId = problem.request_id;
    this.errors = problem.errors ?? [];
    this.attemptId = problem.attempt_id;
    this.retryAfterSeconds = retryAfterSeconds(response);
  }
}

/** Bouts sends seconds, and a proxy may send a date. */
function retryAfterSeconds(response: Response): number | undefined {
  const header = response.headers.get("Retry-After") ?? "";
  if (/^\d+$/.test(header)) return Number(header);
  const seconds = header.endsWith("GMT") ? Math.ceil((Date.parse(header) - Date.now()) / 1000) : NaN;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
