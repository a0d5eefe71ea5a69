import type { Context } from "koa";

/**
 * The part of a reply that is kept out of Koa and Node until it is whole. Handed over one at a time, the headers and
 * the body take a fifth of a cached read's time.
 */
export interface Draft {
  headers: Record<string, string>;
  /** Without it, the body is Koa's. */
  bytes: Buffer | undefined;
}

export function beginDraft(ctx: Context, headers: Draft["headers"]): Draft {
  return (ctx.state.draft = { headers, bytes: undefined });
}

export function draftOf(ctx: Context): Draft {
  return ctx.state.draft;
}

export function sendDraft(ctx: Context, { headers, bytes }: Draft): void {
  if (!bytes) return ctx.set(headers);
  headers["Content-Length"] = String(bytes.length);
  ctx.respond = false;
  ctx.res.writeHead(ctx.status, headers).end(bytes);
}
