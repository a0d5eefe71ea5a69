import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isObject } from "../wire/values.ts";

export const WORKSPACE = "/workspace";

const MAX_ERROR_LENGTH = 4000;
const LOOK_UP = "boutsLookUp";

const requireFile = createRequire(`${WORKSPACE}/`);
const lookUps = new Map<string, unknown>();
let drivers = 0;

/** Boxed, so that a module that exports `then` isn't awaited. */
export interface Loaded {
  exports: unknown;
}

function locate(path: string): string {
  const file = resolve(WORKSPACE, path);
  if (!existsSync(file)) throw new Error(`The workspace has no file ${path}.`);
  return file;
}

/** `require` takes both kinds of module, and is the quicker. Only top-level `await` needs `import`. */
export async function loadModule(path: string): Promise<Loaded> {
  const file = locate(path);
  try {
    return { exports: requireFile(file) };
  } catch (error) {
    if (!isObject(error) || !["ERR_REQUIRE_ASYNC_MODULE", "ERR_REQUIRE_ESM"].includes(Reflect.get(error, "code"))) {
      throw error;
    }
    return { exports: await import(pathToFileURL(file).href) };
  }
}

export function loadDriver(source: string): Promise<Loaded> {
  drivers += 1;
  const path = `.bouts-driver-${drivers}.mjs`;
  writeFileSync(resolve(WORKSPACE, path), source);
  return loadModule(path);
}

/** Finds each name whether the file exports it, by name or as its only export, or just declares it at top level. */
export async function loadEntryPoints(path: string, names: readonly string[]): Promise<Loaded> {
  const isFirstLoad = !lookUps.has(path);
  if (isFirstLoad) appendFileSync(locate(path), `\n;globalThis.${LOOK_UP} = (${LOOK_UP}) => eval(${LOOK_UP});\n`);
  const exports = Object((await loadModule(path)).exports);
  if (isFirstLoad) lookUps.set(path, Reflect.get(globalThis, LOOK_UP));
  const lookUp = lookUps.get(path);
  const declared = (name: string): unknown =>
    typeof lookUp === "function" && lookUp(`typeof ${name}`) !== "undefined" ? lookUp(name) : undefined;
  const only = names.length === 1 ? [exports, exports.default].find((item) => typeof item === "function") : undefined;
  const found = names.map((name) => {
    const value: unknown = exports[name] ?? declared(name) ?? exports.default?.[name] ?? only;
    if (value === undefined) throw new Error(`${path} neither exports nor declares ${name}.`);
    return [name, value];
  });
  return { exports: Object.fromEntries(found) };
}

/** The error with those lines of its trace that are in the workspace. */
export function describeLoadError(error: unknown): string {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  return lines
    .filter((line) => !/^\s+at /.test(line) || line.includes(`${WORKSPACE}/`))
    .join("\n")
    .replaceAll(`file://${WORKSPACE}/`, "")
    .replaceAll(`${WORKSPACE}/`, "")
    .slice(0, MAX_ERROR_LENGTH);
}
