// What runs in the process of `sftp-process.ts`. It is an entry point of the build. Every change to a workspace is one
// transaction, so the process has nothing to finish, and any signal may end it.
import { Socket } from "node:net";
import { sftpServer } from "../attempts/sftp/server.ts";
import { createRevisionReader } from "../challenges/revisions.ts";
import { openDatabase } from "../platform/database.ts";
import { createLog } from "../platform/log.ts";
import { openSecrets } from "../platform/secrets.ts";
import { readSettings } from "../platform/settings.ts";
import { reportFailure } from "./failure.ts";

try {
  const { databaseUrl = "", logLevel, secret, dataFolder } = readSettings(process.env);
  const log = createLog(logLevel);
  const db = openDatabase(databaseUrl, log);
  const secrets = await openSecrets(db, secret, dataFolder);
  const serve = await sftpServer({ db, log, secrets, now: () => new Date(), readRevision: createRevisionReader() });
  process.on("message", (_, socket) => socket instanceof Socket && serve(socket));
  process.send?.(true);
} catch (error) {
  reportFailure(error);
  process.exit();
}
