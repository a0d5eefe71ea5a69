import { readdir, readFile } from "node:fs/promises";
import { buffer, text } from "node:stream/consumers";
import { build } from "esbuild";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { packageFile } from "../platform/package-files.ts";
import type { SandboxHost, SandboxRequest } from "../sandbox/types.ts";
import { Peer } from "./peer.ts";
import type { Language } from "./types.ts";
import type { Source } from "./wire/messages.ts";

/** A language stands for its shim. */
export type Program = Language | Source["runner"];

const FOLDER = "server/src/grading";

async function nodeProgram(entry: string): Promise<SandboxRequest> {
  const { outputFiles } = await build({
    entryPoints: [packageFile(`${FOLDER}/${entry}`)],
    bundle: true,
    platform: "node",
    target: "node26",
    write: false,
    logLevel: "silent",
  });
  return {
    command: ["node", "--no-warnings", "--v8-pool-size=1", "/bouts/main.cjs"],
    program: { path: "main.cjs", content: Buffer.concat(outputFiles.map(({ contents }) => contents)) },
  };
}

/** It is made in a sandbox, and so by the very Python that will run it. */
async function pythonBytecode(host: SandboxHost): Promise<Buffer> {
  const folder = packageFile(`${FOLDER}/python`);
  const names = (await readdir(folder)).filter((name) => name.endsWith(".py"));
  const files = await Promise.all(names.map(async (name) => [name, await readFile(`${folder}/${name}`)] as const));
  const { stdout, stderr, exited } = await host.start({ command: ["python3", "compile.py"], files: new Map(files) });
  const [archive, complaint, { code }] = await Promise.all([buffer(stdout), text(stderr), exited]);
  if (code !== 0) throw new Error(`Python exited with code ${code}. ${complaint}`);
  return archive;
}

async function pythonProgram(host: SandboxHost, module: string): Promise<SandboxRequest> {
  return {
    command: ["python3", "-S", "-B", "-c", `import sys; sys.path[0] = "/bouts/main.zip"; import ${module}`],
    program: { path: "main.zip", content: await pythonBytecode(host) },
    // With a fixed hash seed, code that depends on the order of a set scores the same each time.
    env: { PYTHONHASHSEED: "0" },
  };
}

const RECIPES: Record<Program, (host: SandboxHost) => Promise<SandboxRequest>> = {
  javascript: () => nodeProgram("shim/main.ts"),
  python: (host) => pythonProgram(host, "bouts_shim"),
  tests: () => nodeProgram("runner/tests-main.ts"),
  "javascript-suite": () => nodeProgram("runner/suite-main.ts"),
  "python-suite": (host) => pythonProgram(host, "bouts_runner"),
};

const requests = new Map<Program, Promise<SandboxRequest>>();

/** A program is built once, unless that fails. */
function requestFor(host: SandboxHost, program: Program): Promise<SandboxRequest> {
  const request =
    requests.get(program) ??
    RECIPES[program](host).catch((error: unknown) => {
      requests.delete(program);
      throw new PlatformFault(`The grader's own programs can't be built: ${messageOf(error)}`, { cause: error });
    });
  requests.set(program, request);
  return request;
}

/** With `files`, a shim boots away from them: an interpreter might import one, and none may run before it is ready. */
export async function launch(host: SandboxHost, program: Program, files?: FileTree): Promise<Peer> {
  const request = await requestFor(host, program);
  const command = files ? ["env", "--chdir=/", ...request.command] : request.command;
  const peer = new Peer(await host.start({ ...request, command, files, caps: { seconds: Infinity } }));
  await peer.ready();
  return peer;
}
