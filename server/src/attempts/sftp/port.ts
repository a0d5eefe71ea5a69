import { createServer, type Server, type Socket } from "node:net";
import { listen } from "../../platform/listen.ts";
import type { Platform } from "../../platform/platform.ts";
import { ROOT } from "./disk.ts";

const USUAL_PORT = 4722;

/** Takes over a connection from which nothing has been read. */
export type ServeSftp = (socket: Socket) => Promise<void>;

export interface SftpPort {
  workspaceUrl: (attemptId: string) => string;
  /** Drops the connections that are still in this process. */
  close(): Promise<void>;
}

/** Every reply gives the port, so where the operator has chosen none, any free one will do. */
function listenForSftp(server: Server, { settings: { host, sftpPort } }: Platform): Promise<number> {
  const on = (port: number): Promise<number> => listen(server, host, port, "BOUTS_SFTP_PORT");
  return sftpPort === undefined ? on(USUAL_PORT).catch(() => on(0)) : on(sftpPort);
}

export async function openSftpPort(platform: Platform, serve: ServeSftp): Promise<SftpPort> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true, pauseOnConnect: true }, (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    serve(socket).catch((err: unknown) => {
      platform.log.warn({ err }, "an SFTP connection could not be served");
      socket.destroy();
    });
  });
  const port = await listenForSftp(server, platform);
  return {
    workspaceUrl: (attemptId) => `sftp://${attemptId}@${new URL(platform.publicUrl()).hostname}:${port}${ROOT}`,
    async close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
