import type { ServerResponse } from "node:http";
import type { RouterMiddleware } from "@koa/router";
import type { Operation } from "../../../generated/operations.ts";
import type { Quota } from "../../../generated/types.ts";
import type { Caller, Handlers } from "../platform/api.ts";
import type { Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { rateLimitHeaders, type RateLimiter } from "../platform/rate-limits.ts";
import { parseJson, readBody } from "./body.ts";
import type { Gate } from "./callers.ts";
import { atMostOnce, type Answer } from "./idempotency.ts";
import { compileValidator, type Validator } from "./validation.ts";

export interface Api extends Platform {
  handlers: Handlers;
  gate: Gate;
  rateLimiter: RateLimiter;
  /** A signal that aborts when the client goes away, or the node shuts down. */
  signalFor(response: ServerResponse): AbortSignal;
}

const NO_BODY = Buffer.alloc(0);

/** A handler that gives the same object again, from a cache, isn't checked and serialised again. */
const serialised = new WeakMap<object, Buffer>();

function serialise(validator: Validator, reply: unknown): string {
  validator.reply(reply);
  return JSON.stringify(reply) ?? "";
}

function serialiseOnce(validator: Validator, reply: unknown): Buffer {
  const known = typeof reply === "object" && reply !== null ? reply : {};
  let bytes = serialised.get(known);
  if (!bytes) serialised.set(known, (bytes = Buffer.from(serialise(validator, reply))));
  return bytes;
}

/** All keys of one agent act as one caller. */
function nameOf(caller: Caller): string {
  if (caller.tier === "workspace") return caller.attemptId;
  return caller.tier === "agent" ? caller.agentId : caller.keyId;
}

/** Serves one row of the operation table: key, rate limit, validation, the handler, and the check of its reply. */
export function serveOperation(api: Api, operation: Operation): RouterMiddleware {
  const { rateLimit, reply } = operation;
  let compiled: Validator | undefined;

  return async (ctx) => {
    const validator = (compiled ??= compileValidator(operation));
    const reportQuota = (quota: Quota): void => ctx.set(rateLimitHeaders(quota));
    const caller = await api.gate(ctx.get("Authorization"), operation);
    if (rateLimit && caller?.tier !== "workspace") {
      const subject = rateLimit === "polling" ? Object.values(ctx.params).join() : "";
      const who = `${caller?.keyId ?? ctx.ip} ${subject}`;
      await api.rateLimiter({ name: rateLimit, who, overrides: caller?.rateLimits }, reportQuota);
    }
    const params = validator.params({ path: ctx.params, query: ctx.query, header: (name) => ctx.get(name) });
    const bytes = operation.method === "get" ? NO_BODY : await readBody(ctx.req);
    const body = parseJson(bytes);
    validator.body(body);

    const receivedAt = api.now();
    let signal: AbortSignal | undefined;
    // The request has been checked against the schemas that the handler's types come from.
    const handle = (trx?: Transaction): Promise<unknown> =>
      Reflect.apply(api.handlers[operation.id], undefined, [
        {
          caller,
          params,
          body,
          db: api.db,
          trx,
          receivedAt,
          reportQuota,
          get signal() {
            return (signal ??= api.signalFor(ctx.res));
          },
        },
      ]);
    const write = async (trx: Transaction): Promise<Answer> => {
      const result = await handle(trx);
      return result instanceof Problem ? result : serialise(validator, result);
    };

    let answer: unknown;
    const idempotencyKey = params["Idempotency-Key"];
    if (operation.method === "get") {
      answer = reply?.contentType === "application/json" ? serialiseOnce(validator, await handle()) : await handle();
    } else if (caller && typeof idempotencyKey === "string") {
      const request = { scope: `${nameOf(caller)} ${idempotencyKey}`, url: ctx.url, body: bytes };
      const once = await atMostOnce(api, { ...request, neverReplayed: operation.neverReplayed }, write);
      if (once.replayed) ctx.set("Idempotent-Replayed", "true");
      answer = once.answer;
    } else {
      answer = await api.db.transaction(write);
    }
    if (answer instanceof Problem) throw answer;

    ctx.status = operation.status;
    if (!reply) return;
    ctx.set("Content-Type", reply.contentType);
    ctx.body = answer;
  };
}
