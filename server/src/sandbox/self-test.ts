import { readlinkSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import { packageFile } from "../platform/package-files.ts";
import { bashCommand, insideText } from "./inside-files.ts";
import { namesIn, unlessGone } from "./procfs.ts";
import { hostFacts, remedyFor } from "./remedies.ts";
import type { SandboxHost } from "./types.ts";

const NAMESPACES = ["user", "mnt", "pid", "net", "ipc"];

/** Makes one sandbox and checks its isolation from both sides. Rejects with what is wrong and how to fix it. */
export async function selfTest(host: SandboxHost, hidden: readonly string[]): Promise<void> {
  const faults = await faultsOf(host, hidden).catch((error: unknown) => [messageOf(error)]);
  if (faults.length === 0) return;
  const failure = faults.join("; ");
  throw new PlatformFault(`The sandbox failed its self-test: ${failure}\n${remedyFor(failure, hostFacts())}`);
}

async function faultsOf(host: SandboxHost, hidden: readonly string[]): Promise<string[]> {
  const namespaces = NAMESPACES.map((name) => readlinkSync(`/proc/self/ns/${name}`)).join(" ");
  const secrets = hidden.flatMap((folder) =>
    namesIn(folder)
      .slice(0, 1)
      .map((name) => resolve(folder, name)),
  );
  const sandbox = await host.start({
    command: [...bashCommand(insideText("self-test.sh")), namespaces, packageFile("package.json"), ...secrets],
    files: new Map([["unpacked", Buffer.alloc(1)]]),
  });
  const owner = unlessGone(() => statSync(`${sandbox.workspaceOnHost}/unpacked`).uid);
  sandbox.stdin.end();
  const [report, { code }] = await Promise.all([text(sandbox.stdout), sandbox.exited]);
  const faults = report.split("\n").filter((line) => line !== "");
  if (owner === undefined) faults.push("the server can't look into it through /proc, so it can't enforce the caps");
  if (owner === 0) faults.push("it runs as the host's root");
  if (code !== 0) faults.push(`the test ended with code ${code}`);
  return faults;
}
