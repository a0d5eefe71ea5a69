using Http;

namespace Bouts;

const exampleFieldError = #{
  pointer: "/files/0/path",
  detail: "is absolute; give it relative to the workspace",
};

/** One thing that is wrong with a request. */
@example(exampleFieldError)
model FieldError {
  /** A JSON Pointer into the request body, or the name of a parameter. */
  pointer: string;

  /** What is wrong with the value there. */
  detail: string;
}

/** An error, as RFC 9457 describes it. */
@example(#{
  type: "urn:bouts:problem:invalid_request",
  title: "Bad Request",
  status: 400,
  code: "invalid_request",
  detail: "/files/0/path is absolute; give it relative to the workspace.",
  request_id: "req_01j2k3m4n5p6q7r8s9t0v1w2x3",
  errors: #[exampleFieldError],
})
model Problem {
  /** The code, as a URI. */
  type: string;

  /** The name of the HTTP status. */
  title: string;

  /** The HTTP status. */
  status: int32;

  /** A stable name for this kind of error. Branch on this. */
  code: string;

  /** What was wrong, and what to do next. */
  detail: string;

  /** Identifies this request in the server's log. */
  request_id: string;

  /** The fields at fault, if any. */
  errors?: FieldError[];

  /** With `attempt_already_active`: the attempt that is in the way. */
  attempt_id?: string;
}

alias Refusal<Status extends int32> = {
  @statusCode status: Status;
  @header contentType: "application/problem+json";
  @body body: Problem;
};

alias RetryAfter = {
  /** Seconds to wait before trying again. */
  @header("Retry-After") retryAfter?: int32;
};

/** The request has the wrong shape. */
@error
model BadRequest {
  ...Refusal<400>;
}

/** The key is missing, unknown or revoked. */
@error
model Unauthorized {
  ...Refusal<401>;
}

/** The key's tier doesn't allow this. */
@error
model Forbidden {
  ...Refusal<403>;
}

/** It doesn't exist, or it isn't the caller's. */
@error
model NotFound {
  ...Refusal<404>;
}

/** The resource's state doesn't allow this. */
@error
model Conflict {
  ...Refusal<409>;
}

/** The request, or the workspace that it would make, is past a size limit. */
@error
model TooLarge {
  ...Refusal<413>;
}

/** The request breaks a rule, or its `Idempotency-Key` was used for another request. */
@error
model Unprocessable {
  ...Refusal<422>;
}

/** A rate limit or a quota is used up. */
@error
model TooManyRequests {
  ...Refusal<429>;
  ...RetryAfter;
}

/** Bouts can't do this right now. Nothing was charged. */
@error
model Unavailable {
  ...Refusal<503>;
  ...RetryAfter;
}

alias ReadErrors =
  | BadRequest
  | Unauthorized
  | Forbidden
  | NotFound
  | TooManyRequests
  | Unavailable;
alias WriteErrors = ReadErrors | Conflict | TooLarge | Unprocessable;
