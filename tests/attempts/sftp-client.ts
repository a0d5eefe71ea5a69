// OpenSSH's own programs, given nothing but the reply that started an attempt.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Attempt } from "../../sdk/src/index.ts";

type Login = Pick<Attempt, "workspace_url" | "workspace_credentials">;

/** A folder for the local side's files and known hosts. */
export async function openSshClient() {
  const folder = await mkdtemp(join(tmpdir(), "bouts-sftp-"));
  const askPass = join(folder, "askpass");
  await writeFile(askPass, '#!/bin/sh\necho "$TOKEN"\n', { mode: 0o700 });
  const options = [
    "BatchMode=no",
    "NumberOfPasswordPrompts=1",
    "StrictHostKeyChecking=accept-new",
    "HostKeyAlias=arena",
    `UserKnownHostsFile=${folder}/known_hosts`,
  ];

  function run(program: string, args: string[], login: Login, input = "") {
    const env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      SSH_ASKPASS: askPass,
      SSH_ASKPASS_REQUIRE: "force",
      TOKEN: login.workspace_credentials.token,
    };
    return new Promise<{ ok: boolean; output: string }>((resolve) => {
      const all = ["-F", "none", ...options.flatMap((option) => ["-o", option]), ...args];
      const child = execFile(program, all, { cwd: folder, env }, (error, stdout, stderr) =>
        resolve({ ok: !error, output: stdout + stderr }),
      );
      child.stdin?.on("error", () => {}).end(input);
    });
  }

  return {
    folder,
    /** Runs commands in order, and stops at the first that fails. */
    sftp: (login: Login, ...commands: string[]) =>
      run("sftp", ["-b", "-", login.workspace_url], login, commands.join("\n")),
    ssh: (login: Login, ...args: string[]) =>
      run("ssh", [login.workspace_url.replace("sftp:", "ssh:").replace("/workspace", ""), ...args], login),
    close: () => rm(folder, { recursive: true }),
  };
}
