import type { Handlers as GeneratedHandlers } from "../../../generated/handlers.ts";
import type { KeyTier, Quota, RateLimits } from "../../../generated/types.ts";
import type { Db, Transaction } from "./database.ts";
import type { Problem } from "./errors.ts";

interface KeyHolder<Tier extends KeyTier> {
  tier: Tier;
  keyId: string;
  ownerId: string;
  rateLimits: RateLimits;
}

export type AgentCaller = KeyHolder<"agent"> & { agentId: string };
export type KeyCaller = KeyHolder<"public"> | AgentCaller | KeyHolder<"enterprise"> | KeyHolder<"admin">;
export type WorkspaceCaller = { tier: "workspace"; attemptId: string };
export type Caller = KeyCaller | WorkspaceCaller;

export interface RequestContext {
  /** When the whole request had arrived. */
  receivedAt: Date;
  /** Gives a signal that aborts when the client has gone, or the node is shutting down. */
  watch: () => AbortSignal;
  /** Puts a quota in the reply's `RateLimit` headers. */
  reportQuota: (quota: Quota) => void;
}

/**
 * Every operation but a GET runs in one transaction, `trx`, and must use no other connection. A thrown `Problem`
 * rolls it back. A returned `Problem` refuses the request and commits.
 */
export type Handlers = GeneratedHandlers<{
  caller: Caller;
  read: RequestContext & { db: Db };
  write: RequestContext & { trx: Transaction };
  refusal: Problem;
}>;

/** The handlers of some operations. */
export type HandlersOf<Id extends keyof Handlers> = Pick<Handlers, Id>;
