import type { Writable } from "node:stream";
import type { RouterMiddleware } from "@koa/router";
import type { Quota } from "../../../generated/types.ts";
import type { Caller, Handlers } from "../platform/api.ts";
import type { Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { rateLimitHeaders, type RateLimiter } from "../platform/rate-limits.ts";
import { parseBody, readBody } from "./body.ts";
import type { Gate } from "./callers.ts";
import type { Contract, Route } from "./contract.ts";
import { draftOf, bodyOf, type Body } from "./draft.ts";
import { atMostOnce, type Answer } from "./idempotency.ts";
import { compileValidator, type Validator } from "./validation.ts";

export interface Api extends Platform {
  handlers: Handlers;
  gate: Gate;
  rateLimiter: RateLimiter;
  /** A signal that aborts when the client goes away, or the node shuts down. */
  signalFor(response: Writable): AbortSignal;
}

export type Handler = (request: never) => Promise<unknown>;

const NO_BODY = { body: undefined, hash: "" };

function serialise(validator: Validator, reply: unknown): string {
  return JSON.stringify(validator.reply(reply)) ?? "";
}

/** A handler that gives the same object again, from a cache, isn't checked and serialised again. */
function serialiseOnce(serialised: WeakMap<object, Body>, validator: Validator, reply: unknown): Body {
  const known = typeof reply === "object" && reply !== null ? reply : {};
  return serialised.getOrInsertComputed(known, () => bodyOf(serialise(validator, reply)));
}

/** All keys of one agent act as one caller. */
function nameOf(caller: Caller): string {
  if (caller.tier === "workspace") return caller.attemptId;
  return caller.tier === "agent" ? caller.agentId : caller.keyId;
}

/** RFC 9745 gives its date in Unix seconds, and RFC 8594 as an HTTP date. */
function deprecationHeaders({ since, sunset }: NonNullable<Route["deprecation"]>): Record<string, string> {
  return { Deprecation: `@${Date.parse(since) / 1000}`, Sunset: new Date(sunset).toUTCString() };
}

/** Serves one row of the operation table: key, rate limit, validation, the handler, and the check of its reply. */
export function serveOperation(api: Api, contract: Contract, operation: Route, handler: Handler): RouterMiddleware {
  const { rateLimit, reply, deprecation } = operation;
  const serialised = new WeakMap<object, Body>();
  let compiled: Validator | undefined;

  return async (ctx) => {
    if (deprecation) ctx.set(deprecationHeaders(deprecation));
    const validator = (compiled ??= compileValidator(operation, contract));
    const { request, response } = ctx;
    const draft = draftOf(ctx);
    const reportQuota = (quota: Quota): void => void Object.assign(draft.headers, rateLimitHeaders(quota));
    const caller = await api.gate(request.get("Authorization"), operation);
    if (rateLimit && caller?.tier !== "workspace") {
      const subject = rateLimit === "polling" ? Object.values(ctx.params).join() : "";
      const who = `${caller?.keyId ?? ctx.ip} ${subject}`;
      await api.rateLimiter({ name: rateLimit, who, overrides: caller?.rateLimits }, reportQuota);
    }
    const params = validator.params({ path: ctx.params, query: request.query, header: (name) => request.get(name) });
    const bytes = operation.method === "get" ? undefined : await readBody(request);
    // A large body may wait for its turn to be parsed, which must not make it late.
    const receivedAt = api.now();
    const { body, hash } = bytes ? await parseBody(bytes) : NO_BODY;
    validator.body(body);

    const watch = (): AbortSignal => api.signalFor(ctx.res);
    // The request has been checked against the schemas that the handler's types come from.
    const handle = (trx?: Transaction): Promise<unknown> =>
      Reflect.apply(handler, undefined, [{ caller, params, body, db: api.db, trx, receivedAt, reportQuota, watch }]);
    const write = async (trx: Transaction): Promise<Answer> => {
      const result = await handle(trx);
      return result instanceof Problem ? result : serialise(validator, result);
    };
    const writeOnce = async (): Promise<Answer> => {
      const idempotencyKey = params["Idempotency-Key"];
      if (!caller || typeof idempotencyKey !== "string") return api.db.transaction(write);
      const sent = { scope: `${nameOf(caller)} ${idempotencyKey}`, url: request.url, bodyHash: hash };
      const { answer, replayed } = await atMostOnce(api, { ...sent, neverReplayed: operation.neverReplayed }, write);
      if (replayed) response.set("Idempotent-Replayed", "true");
      return answer;
    };

    if (operation.method !== "get") {
      const answer = await writeOnce();
      if (answer instanceof Problem) throw answer;
      if (reply) draft.body = bodyOf(answer);
    } else if (reply?.contentType === "application/json") {
      draft.body = serialiseOnce(serialised, validator, await handle());
    } else {
      response.body = await handle();
    }
    response.status = operation.status;
    if (reply) draft.headers["Content-Type"] = reply.contentType;
  };
}
