import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { build, type BuildFailure, type Loader, type Message, type Plugin } from "esbuild";
import { InputError } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";

const ENDINGS = ["", ".ts", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const LOADERS: Record<string, Loader> = { ".ts": "ts", ".mts": "ts", ".json": "json", ".txt": "text" };

export interface BundleRequest {
  /** Where the entry's imports start from. */
  path: string;
  code: string;
  files: FileTree;
  /** Paths that aren't bundled, each with the name by which the runner provides it. */
  provided?: ReadonlyMap<string, string>;
}

/**
 * A suite may have lived anywhere in its project, so a path that leaves the tree is read from the tree's root.
 */
function candidatesFor(importer: string, specifier: string): string[] {
  const path = posix.join(posix.dirname(importer), specifier).replace(/^(\.\.\/)+(workspace\/)?/, "");
  return [...ENDINGS.map((ending) => path + ending), path.replace(/\.js$/, ".ts")];
}

/** Answers every import itself, so that esbuild never looks at the host's disk. */
function fromMemory({ path: entry, code, files, provided = new Map() }: BundleRequest): Plugin {
  return {
    name: "file tree",
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
        if (kind === "entry-point") return { path: entry, namespace: "hidden" };
        if (isBuiltin(path) || path === "bouts/test") return { path, external: true };
        if (!path.startsWith(".")) return { errors: [{ text: `Can't import "${path}": packages are not available.` }] };
        const found = candidatesFor(importer, path).find((file) => provided.has(file) || files.has(file));
        if (found === undefined) return { errors: [{ text: `Can't import "${path}": there is no such file.` }] };
        return provided.has(found)
          ? { path: provided.get(found), external: true }
          : { path: found, namespace: "hidden" };
      });
      bundler.onLoad({ filter: /^/ }, ({ path }) => ({
        contents: path === entry ? code : (files.get(path) ?? ""),
        loader: LOADERS[posix.extname(path)] ?? "js",
      }));
    },
  };
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && "errors" in error;
}

function describe({ location, text }: Message): string {
  return location ? `${location.file.replace(/^hidden:/, "")}:${location.line}: ${text}` : text;
}

/** One CommonJS script. Rejects with an `InputError` if the code doesn't compile. */
export async function bundle(request: BundleRequest): Promise<string> {
  try {
    const { outputFiles } = await build({
      entryPoints: ["entry"],
      plugins: [fromMemory(request)],
      bundle: true,
      platform: "node",
      target: "node26",
      treeShaking: false,
      tsconfigRaw: {},
      write: false,
      logLevel: "silent",
    });
    return outputFiles.map(({ text }) => text).join("");
  } catch (error) {
    if (!isBuildFailure(error)) throw error;
    throw new InputError(`The hidden tests don't compile:\n${error.errors.map(describe).join("\n")}`);
  }
}
