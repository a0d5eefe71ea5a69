import type { Context } from "koa";

/** Node sends text in one write with the headers, which is quicker than a buffer's two. */
export interface TextBody {
  text: string;
  bytes: number;
}

export function textBody(text: string): TextBody {
  return { text, bytes: Buffer.byteLength(text) };
}

/**
 * The part of a reply that is kept out of Koa and Node until it is whole. Handed over one at a time, the headers and
 * the body take a fifth of a cached read's time.
 */
export interface Draft {
  headers: Record<string, string>;
  /** Without it, the body is Koa's. */
  body: TextBody | undefined;
}

export function beginDraft(ctx: Context, headers: Draft["headers"]): Draft {
  return (ctx.state.draft = { headers, body: undefined });
}

export function draftOf(ctx: Context): Draft {
  return ctx.state.draft;
}

export function sendDraft(ctx: Context, { headers, body }: Draft): void {
  if (!body) return ctx.set(headers);
  headers["Content-Length"] = String(body.bytes);
  ctx.respond = false;
  ctx.res.writeHead(ctx.res.statusCode, headers).end(body.text);
}
