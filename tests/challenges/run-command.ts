import { text } from "node:stream/consumers";
import type { FileTree } from "../../server/src/platform/file-tree.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";

/** Runs a shell command on a workspace, under the sandbox's caps. */
export async function runCommand(host: SandboxHost, command: string, files: FileTree, seconds = 60) {
  const sandbox = await host.start({ command: ["bash", "-c", command], files, caps: { seconds } });
  sandbox.stdin.end();
  const [stdout, stderr, exit] = await Promise.all([text(sandbox.stdout), text(sandbox.stderr), sandbox.exited]);
  return { passed: exit.code === 0, output: stdout + stderr };
}
