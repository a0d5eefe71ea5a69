import { randomUUID } from "node:crypto";
import { checkConditions, validators } from "./conditions.js";
import { existing } from "./documents.js";
import { selectRanges } from "./ranges.js";
import { Refusal } from "./refusal.js";

export async function download(documents, request) {
  const document = existing(await documents.find(request.name));
  if (checkConditions(request, document)) return { status: 304, headers: validators(document) };

  const { content, type } = document;
  const headers = { ...validators(document), "content-type": type, "accept-ranges": "bytes" };
  const mayBePartial = request.method === "GET" && (request.headers["if-range"] ?? document.tag) === document.tag;
  const ranges = mayBePartial && selectRanges(request.headers.range, content.length);
  if (!ranges) return { status: 200, headers, body: content };

  if (ranges.length === 0) throw new Refusal(416, "No such bytes", { "content-range": `bytes */${content.length}` });
  const parts = ranges.map(({ first, last }) => ({
    range: `bytes ${first}-${last}/${content.length}`,
    bytes: content.slice(first, last + 1),
  }));
  if (parts.length === 1) {
    return { status: 206, headers: { ...headers, "content-range": parts[0].range }, body: parts[0].bytes };
  }
  const boundary = randomUUID();
  const pieces = parts.flatMap(({ range, bytes }) => [
    `--${boundary}\r\nContent-Type: ${type}\r\nContent-Range: ${range}\r\n\r\n`,
    bytes,
    "\r\n",
  ]);
  const body = Buffer.concat([...pieces, `--${boundary}--\r\n`].map((piece) => Buffer.from(piece)));
  return { status: 206, headers: { ...headers, "content-type": `multipart/byteranges; boundary=${boundary}` }, body };
}
