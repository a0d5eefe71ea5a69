import { checkConditions, validators } from "./conditions.js";
import { existing } from "./documents.js";
import { selectRanges } from "./ranges.js";

export async function download(documents, request) {
  const document = existing(await documents.find(request.name));
  if (checkConditions(request, document)) return { status: 304, headers: validators(document) };

  const { content, type } = document;
  const headers = { ...validators(document), "content-type": type, "accept-ranges": "bytes" };
  const ranges = selectRanges(request.headers.range, content.length);
  if (!ranges) return { status: 200, headers, body: content };

  const [{ first, last }] = ranges;
  headers["content-range"] = `bytes ${first}-${last}/${content.length}`;
  return { status: 206, headers, body: content.slice(first, last + 1) };
}
