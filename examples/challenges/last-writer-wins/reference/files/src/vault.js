import { createServer } from "node:http";
import { createDocuments } from "./documents.js";
import { download } from "./download.js";
import { Refusal } from "./refusal.js";
import { documentName, readBody } from "./request.js";
import { createTurns } from "./turns.js";
import { append, remove, replace } from "./writes.js";

const HANDLERS = { GET: download, HEAD: download, PUT: replace, PATCH: append, DELETE: remove };

export function createVault(volume) {
  const documents = createDocuments(volume);
  const inTurn = createTurns();

  async function answer(incoming) {
    const { method, headers, url } = incoming;
    const body = await readBody(incoming);
    const name = documentName(url);
    const handle = HANDLERS[method];
    if (!handle) throw new Refusal(405, "Method not allowed", { allow: Object.keys(HANDLERS).join(", ") });
    return inTurn(name, () => handle(documents, { method, name, headers, body }));
  }

  return createServer(async (incoming, response) => {
    const { status, headers, body } = await answer(incoming).catch(errorReply);
    if (body !== undefined) response.setHeader("content-length", Buffer.byteLength(body));
    response.writeHead(status, headers);
    response.end(body);
  });
}

function errorReply(error) {
  if (error instanceof Refusal) return { status: error.status, headers: error.headers, body: error.message };
  console.error(error);
  return { status: 500, headers: {}, body: "Internal error" };
}
