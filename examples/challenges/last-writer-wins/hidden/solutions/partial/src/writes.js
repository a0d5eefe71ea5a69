import { checkConditions, validators } from "./conditions.js";
import { existing } from "./documents.js";
import { Refusal } from "./refusal.js";

export async function replace(documents, request) {
  const current = await documents.find(request.name);
  checkConditions(request, current);
  const type = request.headers["content-type"] ?? "application/octet-stream";
  const saved = await documents.save(request.name, type, request.body);
  return { status: current ? 204 : 201, headers: validators(saved) };
}

export async function append(documents, request) {
  const current = existing(await documents.find(request.name));
  checkConditions(request, current);
  const offset = request.headers["upload-offset"] ?? "";
  if (!/^\d+$/.test(offset)) throw new Refusal(400, "Upload-Offset must be a whole number");
  const { length } = current.content;
  if (Number(offset) !== length) throw new Refusal(409, "Wrong Upload-Offset", { "upload-offset": length });
  const saved = await documents.save(request.name, current.type, current.content + request.body);
  return { status: 204, headers: { ...validators(saved), "upload-offset": saved.content.length } };
}

export async function remove(documents, request) {
  checkConditions(request, existing(await documents.find(request.name)));
  await documents.remove(request.name);
  return { status: 204, headers: {} };
}
