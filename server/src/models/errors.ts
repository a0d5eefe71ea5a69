import { z } from "zod";
import type { OutboundReply } from "../platform/outbound.ts";
import { withoutKey } from "./endpoint.ts";
import { parseJson, wellFormed } from "./text.ts";

/** Why a step failed for good. Its message never holds the key, and it has no `cause` that could. */
export class ModelError extends Error {
  /** Only `context_overflow` is the model's own failure. `endpoint_down` comes after every retry. */
  readonly kind: "key_rejected" | "context_overflow" | "endpoint_down" | "bad_request";
  /** How long the endpoint asked to be left alone. */
  readonly retryAfterMs: number | undefined;
  /** The endpoint named the cap on a turn's output. */
  readonly blamesOutputCap: boolean;

  constructor(
    kind: ModelError["kind"],
    message: string,
    { retryAfterMs, blamesOutputCap = false }: { retryAfterMs?: number; blamesOutputCap?: boolean } = {},
  ) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
    this.blamesOutputCap = blamesOutputCap;
  }
}

const MAX_DETAIL_CHARS = 500;
const OVERFLOW =
  /context[ _](?:length|window|size|limit)|(?:prompt|input) is too long|too many (?:input )?tokens|maximum number of tokens|maximum prompt length/i;
const OUTPUT_CAP = /max_(?:completion_)?tokens|in the completion/;
const RATE_LIMIT = /rate[ _]limit/i;

const errorReply = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** An overflow costs the model its score, so neither a rate limit nor a gateway's trouble may pass for one. */
function isOverflow(status: number, text: string): boolean {
  if (status === 408 || status === 429 || status > 500 || RATE_LIMIT.test(text)) return false;
  return status === 413 || OVERFLOW.test(text);
}

/** Classifies a reply that holds no turn. The key is blanked afterwards, as one like `x` is part of the words that tell. */
export function errorFor({ status, headers }: OutboundReply, body: string, apiKey: string): ModelError {
  const said = errorReply.safeParse(parseJson(body)).data;
  const blamesOutputCap = OUTPUT_CAP.test(body);
  const detail = wellFormed(withoutKey(said ?? body, apiKey).slice(0, MAX_DETAIL_CHARS))
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const answer = `HTTP ${status}${detail && `: ${detail}`}`;

  if (status === 401 || status === 402 || status === 403) {
    return new ModelError("key_rejected", `The endpoint rejected the API key (${answer}).`);
  }
  // A success that isn't an error in disguise may hold the model's own words.
  if (isOverflow(status, status < 300 ? (said ?? "") : body)) {
    const message = `The conversation doesn't fit the model's context (${answer}).`;
    return new ModelError("context_overflow", message, { blamesOutputCap });
  }
  if (status < 300) return new ModelError("endpoint_down", `The endpoint's reply isn't a model's turn (${answer}).`);
  if (status === 408 || status === 429 || status >= 500) {
    return new ModelError("endpoint_down", `The endpoint is unavailable (${answer}).`, {
      retryAfterMs: retryAfterMs(headers),
    });
  }
  return new ModelError("bad_request", `The endpoint refused the request (${answer}).${adviceFor(status)}`, {
    blamesOutputCap,
  });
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
