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

const BUILT_IN = "\0built-in-";

/**
 * `import` runs every lazy getter of one of Node's own modules, which loads much that no command uses.
 * The bundler's own runtime imports `node:module` before anything else is set up.
 * @type {import("rolldown").Plugin}
 */
const lazyBuiltIns = {
  name: "lazy built-ins",
  resolveId: (id) => (id.startsWith("node:") && id !== "node:module" ? BUILT_IN + id : null),
  load: (id) =>
    id.startsWith(BUILT_IN) ? `module.exports = process.getBuiltinModule("${id.slice(BUILT_IN.length)}");` : null,
};

/** @type {import("rolldown").BuildOptions} */
const COMMON = {
  platform: "node",
  // A chunk that imported from an entry would wait for good on the entry's own `await`.
  preserveEntrySignatures: "strict",
  write: false,
};

/** @type {import("rolldown").BuildOptions[]} */
const BUILDS = [
  {
    ...COMMON,
    input: { main: "./server/src/cli/main.ts" },
    plugins: [lazyBuiltIns],
    // Each file adds milliseconds to every command's start, so all that the start needs is one, commander included.
    external: /^(?!node:|commander$)[@a-z]/,
    output: {
      comments: { jsdoc: false },
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("cli/main.ts") }] },
    },
  },
  {
    ...COMMON,
    // These run in another process or thread.
    input: {
      "worker-main": "./server/src/cli/worker-main.ts",
      "sftp-main": "./server/src/cli/sftp-main.ts",
      "json-main": "./server/src/http/json-main.ts",
      "thread-main": "./server/src/judging/thread-main.ts",
    },
    external: /^[@a-z]/,
  },
];

/** Compiles the `bouts` program into dist/. Each command's code is a chunk that loads only when it runs. */
export async function bundle() {
  const { build } = await import("rolldown");
  const results = await build(BUILDS);
  const files = results.flatMap(({ output }) => output.filter((file) => file.type === "chunk"));
  mkdirSync("dist", { recursive: true });
  // Another command may be starting from dist/ right now: each file appears whole, and the program itself last.
  const isProgram = (/** @type {{ fileName: string }} */ file) => Number(`dist/${file.fileName}` === PROGRAM);
  for (const { fileName, code } of files.toSorted((a, b) => isProgram(a) - isProgram(b))) {
    const path = join("dist", fileName);
    writeFileSync(`${path}.${process.pid}`, code, { mode: 0o755 });
    renameSync(`${path}.${process.pid}`, path);
  }
}
