import { validators } from "./conditions.js";
import { existing } from "./documents.js";
import { Refusal } from "./refusal.js";

export async function replace(documents, request) {
  const current = await documents.find(request.name);
  const expected = request.headers["if-match"]?.replace("W/", "");
  if (expected && expected !== current?.tag.replace("W/", "")) throw new Refusal(412, "The document has changed");
  const type = request.headers["content-type"] ?? "application/octet-stream";
  const saved = await documents.save(request.name, type, request.body);
  return { status: current ? 204 : 201, headers: validators(saved) };
}

export async function append(documents, request) {
  const current = existing(await documents.find(request.name));
  const saved = await documents.save(request.name, current.type, current.content + request.body);
  return { status: 204, headers: { ...validators(saved), "upload-offset": saved.content.length } };
}

export async function remove(documents, request) {
  existing(await documents.find(request.name));
  await documents.remove(request.name);
  return { status: 204, headers: {} };
}
