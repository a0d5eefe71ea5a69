import assert from "node:assert/strict";
import type { TestBody } from "bouts/test";

type Fields = Record<string, string>;

export const LONG_AGO = "Sun, 06 Nov 1994 08:49:37 GMT";
export const FAR_AHEAD = "Fri, 01 Jan 2100 00:00:00 GMT";
/** Makes requests that are sent together overlap. No verdict depends on how long anything takes. */
export const SLOW_VOLUME = { VOLUME_ROUND_TRIP_MS: "8" };

export function tagOf(response: Response): string {
  const tag = response.headers.get("etag") ?? "";
  assert.match(tag, /^"[!#-~]*"$/);
  return tag;
}

export const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

/** Starts the service, and saves a document of 40 to 80 letters in it. */
export async function vault({ submission, random }: Parameters<TestBody>[0], env: Fields = {}) {
  const service = await submission.serve("src/server.js", { env });
  const path = `/documents/${random.word()}`;
  const type = `text/x-${random.word()}`;
  const text = random.word(random.int(40, 80));

  const send = (method: string, headers: Fields = {}, body?: string) =>
    service.fetch(path, body === undefined ? { method, headers } : { method, headers, body });
  const get = (headers: Fields = {}) => send("GET", headers);
  const put = (body: string, headers: Fields = {}) => send("PUT", { "content-type": type, ...headers }, body);
  const created = await put(text);
  assert.equal(created.status, 201);

  return {
    service,
    path,
    type,
    text,
    created,
    send,
    get,
    put,
    append: (offset: number | string, body: string, headers: Fields = {}) =>
      send("PATCH", { "upload-offset": String(offset), ...headers }, body),
    read: async () => (await get()).text(),
  };
}

export async function assertStatus(pending: Promise<Response>, status: number): Promise<Response> {
  const response = await pending;
  assert.equal(response.status, status);
  return response;
}
