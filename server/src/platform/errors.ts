export interface FieldError {
  /** A JSON Pointer into the request body, or the name of a parameter. */
  pointer: string;
  detail: string;
}

export interface ProblemExtras {
  errors?: FieldError[];
  /** The active attempt, when it is what stands in the way. */
  attemptId?: string;
  retryAfterSeconds?: number;
}

/** A refusal that the caller may see. Its message says what was wrong and what to do next. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly extras: ProblemExtras;

  constructor(status: number, code: string, detail: string, extras: ProblemExtras = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.extras = extras;
  }
}

/** A mistake in a setting, an argument or a file of the user's. Commands print its message without a stack. */
export class InputError extends Error {}

/** The host, the sandbox or an endpoint failed. Never the agent's doing, so never a score: retry it. */
export class PlatformFault extends Error {}

/** One wording for what doesn't exist and for what isn't the caller's, so that neither gives the other away. */
export function notFound(kind: string, id: string): Problem {
  return new Problem(
    404,
    `${kind}_not_found`,
    `There is no ${kind} ${JSON.stringify(id)} that this key can see. Check the id and the key.`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function invalidRequest(errors: FieldError[]): Problem {
  const detail = errors.map((error) => `${error.pointer || "The body"} ${error.detail}.`).join(" ");
  return new Problem(400, "invalid_request", detail, { errors });
}
