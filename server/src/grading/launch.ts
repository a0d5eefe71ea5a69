import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";
import { messageOf, PlatformFault } from "../platform/errors.ts";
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
    target: "node20",
    write: false,
    logLevel: "silent",
  });
  return {
    command: ["node", "--no-warnings", "/bouts/main.cjs"],
    programs: new Map(outputFiles.map(({ contents }) => ["main.cjs", Buffer.from(contents)])),
  };
}

async function pythonProgram(entry: string): Promise<SandboxRequest> {
  const folder = packageFile(`${FOLDER}/python`);
  const names = (await readdir(folder)).filter((name) => name.endsWith(".py"));
  const files = await Promise.all(names.map(async (name) => [name, await readFile(`${folder}/${name}`)] as const));
  return {
    command: ["python3", "-S", "-B", `/bouts/${entry}`],
    programs: new Map(files),
    // With a fixed hash seed, code that depends on the order of a set scores the same each time.
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  };
}

const RECIPES: Record<Program, () => Promise<SandboxRequest>> = {
  javascript: () => nodeProgram("shim/main.ts"),
  python: () => pythonProgram("bouts_shim.py"),
  tests: () => nodeProgram("runner/tests-main.ts"),
  "javascript-suite": () => nodeProgram("runner/suite-main.ts"),
  "python-suite": () => pythonProgram("bouts_runner.py"),
};

const requests = new Map<Program, SandboxRequest>();

export async function launch(host: SandboxHost, program: Program): Promise<Peer> {
  const request =
    requests.get(program) ??
    (await RECIPES[program]().catch((error: unknown) => {
      throw new PlatformFault(`The grader's own programs can't be read: ${messageOf(error)}`, { cause: error });
    }));
  requests.set(program, request);
  const peer = new Peer(await host.start({ ...request, caps: { seconds: Infinity } }));
  await peer.ready();
  return peer;
}
