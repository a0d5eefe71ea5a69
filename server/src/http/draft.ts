import type { Context } from "koa";

/** Node joins text to the headers and sends both in one write. Large text goes as bytes, to keep that copy off the heap. */
const MAX_TEXT_LENGTH = 32 * 1024;

export interface Body {
  content: string | Buffer;
  bytes: number;
}

export function bodyOf(text: string): Body {
  const content = text.length > MAX_TEXT_LENGTH ? Buffer.from(text) : text;
  return { content, bytes: Buffer.byteLength(content) };
}

/**
 * The part of a reply that is kept out of Koa and Node until it is whole. Handed over one at a time, the headers and
 * the body take a fifth of a cached read's time.
 */
export interface Draft {
  headers: Record<string, string>;
  /** Without it, the body is Koa's. */
  body: Body | undefined;
}

declare module "koa" {
  interface DefaultState {
    draft: Draft;
  }
}

/** What Koa's two kinds of response, for HTTP/1 and HTTP/2, have in common. */
interface Outgoing {
  statusCode: number;
  writeHead(status: number, headers: Draft["headers"]): { end(content: Body["content"]): unknown };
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
  const response: Outgoing = ctx.res;
  response.writeHead(response.statusCode, headers).end(body.content);
}
