import { createServer, type Server, type Socket } from "node:net";
import ssh2, { type AuthContext, type Connection } from "ssh2";
import { queryRow } from "../../platform/database.ts";
import { listen } from "../../platform/listen.ts";
import type { Platform } from "../../platform/platform.ts";
import type { AttemptServices } from "../lifecycle.ts";
import { readAttempt } from "../store.ts";
import { readWorkspaceToken } from "../workspace-token.ts";
import { openDisk, ROOT } from "./disk.ts";
import type { WorkspaceRef } from "./entries.ts";
import { serveSession } from "./session.ts";

export interface SftpServer {
  workspaceUrl: (attemptId: string) => string;
  close(): Promise<void>;
}

const USUAL_PORT = 4722;
const LOGIN_MS = 30_000;
const MAX_LOGIN_TRIES = 20;
const MAX_SESSIONS_AN_ATTEMPT = 8;
const LARGE_CHUNK_BYTES = 16 * 1024;
const HOST_KEY_PURPOSE = "sftp host key";

/** The first node to ask makes it. */
async function hostKey({ db, secrets }: Platform): Promise<string> {
  const fresh = secrets.encrypt(HOST_KEY_PURPOSE, ssh2.utils.generateKeyPairSync("ed25519").private);
  const { sftp_host_key } = await queryRow<{ sftp_host_key: Buffer }>(db)`
    update installation set sftp_host_key = coalesce(sftp_host_key, ${fresh}) returning sftp_host_key`;
  return secrets.decrypt(HOST_KEY_PURPOSE, sftp_host_key);
}

/** The password is the workspace token, which alone says whose workspace it is. */
async function logIn(services: AttemptServices, context: AuthContext): Promise<WorkspaceRef | undefined> {
  const caller = context.method === "password" ? await readWorkspaceToken(services, context.password) : undefined;
  const attempt = caller && (await readAttempt(services.db, caller.attemptId));
  return attempt && { attemptId: attempt.id, revision: await services.readRevision(services.db, attempt.revision_id) };
}

/** It listens for SFTP sessions alone, so ssh2 refuses shells, commands and forwarding. */
function serveConnection(services: AttemptServices, client: Connection, sessions: Map<string, Set<unknown>>): void {
  const { log } = services;
  const tooSlow = setTimeout(() => client.end(), LOGIN_MS).unref();
  let tries = 0;
  client.on("error", (err) => log.debug({ err }, "an SFTP connection failed"));

  function admit(workspace: WorkspaceRef): void {
    clearTimeout(tooSlow);
    client.on("session", (accept, reject) => {
      const open = sessions.get(workspace.attemptId) ?? new Set();
      if (open.size >= MAX_SESSIONS_AN_ATTEMPT) return reject();
      const session = accept();
      sessions.set(workspace.attemptId, open.add(session));
      const release = (): void => {
        client.off("close", release);
        if (open.delete(session) && open.size === 0) sessions.delete(workspace.attemptId);
      };
      // A client that dies closes no session.
      client.once("close", release);
      session.once("close", release);
      session.on("sftp", (acceptSftp) => serveSession(acceptSftp(), openDisk(services, workspace), log));
    });
  }

  client.on("authentication", (context) => {
    if (++tries > MAX_LOGIN_TRIES) return void client.end();
    logIn(services, context)
      .then((workspace) => {
        if (!workspace) return context.reject(["password"]);
        admit(workspace);
        context.accept();
      })
      .catch((err: unknown) => {
        log.warn({ err }, "an SFTP login failed");
        client.end();
      });
  });
}

/** Node would hand over two megabytes without a pause, and ssh2 decrypts them as they come. */
function readInTurns(socket: Socket): void {
  socket.on("data", ({ length }: Buffer) => {
    if (length < LARGE_CHUNK_BYTES) return;
    socket.pause();
    setImmediate(() => socket.resume());
  });
}

/** Every reply gives the port, so where the operator has chosen none, any free one will do. */
function listenForSftp(server: Server, { settings: { host, sftpPort } }: Platform): Promise<number> {
  const on = (port: number): Promise<number> => listen(server, host, port, "BOUTS_SFTP_PORT");
  return sftpPort === undefined ? on(USUAL_PORT).catch(() => on(0)) : on(sftpPort);
}

export async function openSftpServer(services: AttemptServices): Promise<SftpServer> {
  const sessions = new Map<string, Set<unknown>>();
  const ssh = new ssh2.Server({ hostKeys: [await hostKey(services)] }, (client) =>
    serveConnection(services, client, sessions),
  );
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    socket.setTimeout(2 * LOGIN_MS, () => socket.destroy());
    ssh.injectSocket(socket);
    readInTurns(socket);
  });
  const port = await listenForSftp(server, services);
  return {
    workspaceUrl: (attemptId) => `sftp://${attemptId}@${new URL(services.publicUrl()).hostname}:${port}${ROOT}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
