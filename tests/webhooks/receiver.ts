import { createServer, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { listen } from "../../server/src/platform/listen.ts";

export interface Received {
  path: string;
  body: string;
  headers: IncomingHttpHeaders;
}

/** A webhook receiver on loopback. `answer` gives each reply's status; with `undefined` it never answers. */
export async function startReceiver(answer: (request: Received) => number | undefined = () => 204) {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        const entry = { path: request.url ?? "", body, headers: request.headers };
        received.push(entry);
        const status = answer(entry);
        if (status) response.writeHead(status, { Location: "/elsewhere" }).end();
      },
      () => response.destroy(),
    );
  });
  const port = await listen(server, "127.0.0.1", 0, "the receiver's port");
  return {
    url: `http://127.0.0.1:${port}`,
    at: (path: string) => received.filter((request) => request.path === path),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
