import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PROGRAM = "dist/main.js";

/** @param {string} path */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function isBundleCurrent() {
  const sources = ["server/src", "sdk/src", "generated"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  );
  const builtAt = changedAt(PROGRAM);
  return [...sources, "package.json"].every((path) => changedAt(path) < builtAt);
}

/** Compiles the `bouts` program into dist/. Each command's code is a chunk that loads only when it runs. */
export async function bundle() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: {
      main: "server/src/cli/main.ts",
      "worker-main": "server/src/cli/worker-main.ts",
      "json-main": "server/src/http/json-main.ts",
      "thread-main": "server/src/judging/thread-main.ts",
    },
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node26",
    write: false,
  });
  mkdirSync("dist", { recursive: true });
  // Another command may be starting from dist/ right now: each file appears whole, and the program itself last.
  const isProgram = (/** @type {{ path: string }} */ file) => Number(file.path === join(process.cwd(), PROGRAM));
  for (const { path, contents } of outputFiles.toSorted((a, b) => isProgram(a) - isProgram(b))) {
    writeFileSync(`${path}.${process.pid}`, contents, { mode: 0o755 });
    renameSync(`${path}.${process.pid}`, path);
  }
}
