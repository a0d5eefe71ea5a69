import { createServer, type RequestListener } from "node:http";
import type { Writable } from "node:stream";
import { listen } from "../platform/listen.ts";
import type { Settings } from "../platform/settings.ts";

const DRAIN_MS = 10_000;

export interface HttpServer {
  /** Gives the port. */
  listen(settings: Settings, listener: RequestListener): Promise<number>;
  signalFor: (response: Writable) => AbortSignal;
  /** Takes no more requests, ends long polls, and lets the requests under way finish. */
  close(): Promise<void>;
}

export function createHttpServer(): HttpServer {
  // Longer than a proxy's or a client's idle time, so that they close first and never write to a closing socket.
  const server = createServer({ keepAliveTimeout: 75_000 });
  const waiting = new Set<AbortController>();

  return {
    listen: ({ host, port }, listener) => listen(server.on("request", listener), host, port, "BOUTS_PORT"),
    signalFor(response) {
      const controller = new AbortController();
      if (!server.listening || response.destroyed) controller.abort();
      else waiting.add(controller);
      response.once("close", () => {
        waiting.delete(controller);
        if (!response.writableFinished) controller.abort();
      });
      return controller.signal;
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const controller of waiting) controller.abort();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(cutOff);
    },
  };
}
