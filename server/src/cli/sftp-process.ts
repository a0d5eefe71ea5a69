// A node's SFTP sessions, in a process of their own. A large transfer passes hundreds of megabytes through the heap, and
// in the API's process every read would wait for the collections.
import type { ServeSftp } from "../attempts/sftp/port.ts";
import type { Log } from "../platform/log.ts";
import { type Child, forkChild } from "./child-process.ts";

const NAME = "The process for SFTP";

/** A connection that is queued for a process as that dies is never taken. */
const HANDOVER_MS = 60_000;

export interface SftpProcess {
  serve: ServeSftp;
  /** Drops its sessions. A file that is still open isn't stored. */
  stop(): Promise<void>;
}

/** Many arenas never use SFTP, so the process starts with the first connection, and with the first after it has died. */
export function sftpProcess(env: NodeJS.ProcessEnv, log: Log): SftpProcess {
  let running: { child: Child; started: Promise<unknown> } | undefined;

  function start(): NonNullable<typeof running> {
    const child = forkChild("sftp-main", NAME, env);
    void child.ended.then((how) => {
      running = undefined;
      return child.process.killed || log.error(`${NAME} ended with ${how}. The next connection starts another.`);
    });
    return { child, started: child.answer() };
  }

  return {
    async serve(socket) {
      const { child, started } = (running ??= start());
      socket.setTimeout(HANDOVER_MS, () => socket.destroy());
      await started;
      // This closes only the copy in this process.
      if (!socket.destroyed) child.process.send("", socket, { keepOpen: true }, () => socket.destroy());
    },
    async stop() {
      await running?.child.stop();
    },
  };
}
