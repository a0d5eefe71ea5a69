import type { Socket } from "node:net";
import ssh2, { type AuthContext, type Connection } from "ssh2";
import { queryRow } from "../../platform/database.ts";
import { readAttempt } from "../store.ts";
import { readWorkspaceToken } from "../workspace-token.ts";
import { openDisk, type SftpServices } from "./disk.ts";
import type { WorkspaceRef } from "./entries.ts";
import { serveSession } from "./session.ts";

const LOGIN_MS = 30_000;
const MAX_LOGIN_TRIES = 20;
const MAX_SESSIONS_AN_ATTEMPT = 8;
const HOST_KEY_PURPOSE = "sftp host key";

/** The first node to ask makes it. */
async function hostKey({ db, secrets }: SftpServices): Promise<string> {
  const fresh = secrets.encrypt(HOST_KEY_PURPOSE, ssh2.utils.generateKeyPairSync("ed25519").private);
  const { sftp_host_key } = await queryRow<{ sftp_host_key: Buffer }>(db)`
    update installation set sftp_host_key = coalesce(sftp_host_key, ${fresh}) returning sftp_host_key`;
  return secrets.decrypt(HOST_KEY_PURPOSE, sftp_host_key);
}

/** The password is the workspace token, which alone says whose workspace it is. */
async function logIn(services: SftpServices, context: AuthContext): Promise<WorkspaceRef | undefined> {
  const caller = context.method === "password" ? await readWorkspaceToken(services, context.password) : undefined;
  const attempt = caller && (await readAttempt(services.db, caller.attemptId));
  return attempt && { attemptId: attempt.id, revision: await services.readRevision(services.db, attempt.revision_id) };
}

/** It listens for SFTP sessions alone, so ssh2 refuses shells, commands and forwarding. */
function serveConnection(services: SftpServices, client: Connection, sessions: Map<string, Set<unknown>>): void {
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

/** Gives the function that serves a connection. */
export async function sftpServer(services: SftpServices): Promise<(socket: Socket) => void> {
  const sessions = new Map<string, Set<unknown>>();
  const ssh = new ssh2.Server({ hostKeys: [await hostKey(services)] }, (client) =>
    serveConnection(services, client, sessions),
  );
  return (socket) => {
    socket.setTimeout(2 * LOGIN_MS, () => socket.destroy());
    ssh.injectSocket(socket);
  };
}
