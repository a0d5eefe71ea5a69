import { z } from "zod";
import { parseJson, wellFormed } from "./text.ts";

/** Why a step failed for good. Its message never holds the key, and it has no `cause` that could. */
export class ModelError extends Error {
  /** Only `context_overflow` is the model's own failure. `endpoint_down` comes after every retry. */
  readonly kind: "key_rejected" | "context_overflow" | "endpoint_down" | "bad_request";
  /** How long the endpoint asked to be left alone. */
  readonly retryAfterMs: number | undefined;

  constructor(kind: ModelError["kind"], message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}

const MAX_DETAIL_CHARS = 500;
const OVERFLOW =
  /context[ _](?:length|window|size|limit)|(?:prompt|input) is too long|too many (?:input )?tokens|maximum number of tokens|maximum prompt length/i;

const errorReply = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** Classifies a reply that holds no turn. `body` must be free of the key already, since cutting it could split the key. */
export function errorFor({ status, headers }: Response, body: string): ModelError {
  const said = errorReply.safeParse(parseJson(body)).data ?? body;
  const detail = wellFormed(said.slice(0, MAX_DETAIL_CHARS))
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const answer = `HTTP ${status}${detail && `: ${detail}`}`;

  if (status === 401 || status === 402 || status === 403) {
    return new ModelError("key_rejected", `The endpoint rejected the API key (${answer}).`);
  }
  if (status === 413 || (status !== 429 && OVERFLOW.test(body))) {
    return new ModelError("context_overflow", `The conversation no longer fits the model's context (${answer}).`);
  }
  if (status < 300) return new ModelError("endpoint_down", `The endpoint's reply isn't a model's turn (${answer}).`);
  if (status === 408 || status === 429 || status >= 500) {
    return new ModelError("endpoint_down", `The endpoint is unavailable (${answer}).`, retryAfterMs(headers));
  }
  return new ModelError("bad_request", `The endpoint refused the request (${answer}).${adviceFor(status)}`);
}

function adviceFor(status: number): string {
  if (status < 400) return " Redirects aren't followed: give the final URL.";
  if (status !== 404 && status !== 405) return "";
  return " Check the model's name, and give the full URL, such as one that ends in /v1/messages or /v1/chat/completions.";
}

function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const readings = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}
