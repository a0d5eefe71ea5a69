import { InputError } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { bundle, type BundleRequest } from "./bundle.ts";
import { openReference, splitIntoSteps, unwrapBody, wrapBody } from "./scripts.ts";
import type { ExistingSuite, HiddenTests } from "./types.ts";
import { type Source, STAND_IN } from "./wire/messages.ts";

async function compileTests({ files, existingSuites }: HiddenTests): Promise<Source[]> {
  const paths = [...files.keys()]
    .filter((path) => path.endsWith(".test.ts") && !/^(drivers|solutions)\//.test(path))
    .filter((path) => !existingSuites.some(({ file }) => file === path));
  if (paths.length === 0) return [];
  const imports = paths.toSorted().map((path) => `import ${JSON.stringify(`./${path}`)};`);
  const code = await bundle({ path: "all tests", code: imports.join("\n"), files });
  return [{ runner: "tests", code: `"use strict";${code}` }];
}

function inBase64(tree: FileTree): Record<string, string> {
  return Object.fromEntries(Array.from(tree, ([path, content]) => [path, content.toString("base64")]));
}

function textOf(tree: FileTree, path: string, where: string): string {
  const content = tree.get(path);
  if (!content) throw new InputError(`An existing suite names ${path}, which is not in ${where}.`);
  return new TextDecoder().decode(content);
}

async function compileSuite(hidden: HiddenTests, { file, ...target }: ExistingSuite): Promise<Source> {
  const { module } = target;
  const { files, reference } = hidden;
  const suite = textOf(files, file, "hidden/");
  const solution = textOf(reference, module, "the starter or the reference");
  const shared = { ...target, prefix: hidden.existingSuites.length > 1 ? `${file}: ` : "" };
  if (hidden.language === "python") {
    return { runner: "python-suite", ...shared, file, hidden: inBase64(files), reference: inBase64(reference) };
  }
  const [suiteScript, referenceScript] = await Promise.all([
    suiteAsScript({
      path: file,
      code: suite,
      files: new Map([...reference, ...files]),
      provided: new Map([[module, STAND_IN]]),
    }),
    asScript({ path: module, code: solution, files: reference }),
  ]);
  return {
    runner: "javascript-suite",
    ...shared,
    ...splitIntoSteps(file, suiteScript),
    ...openReference(module, referenceScript),
  };
}

/** A script that imports and exports nothing is ready as it is. */
async function asScript(request: BundleRequest): Promise<string> {
  return /\b(import|export|require)\b|^#!/.test(request.code) || request.path.endsWith(".ts")
    ? bundle(request)
    : request.code;
}

/** esbuild refuses top-level `await` in a script, so the suite's statements go through it inside a function. */
async function suiteAsScript(request: BundleRequest): Promise<string> {
  const { path, code } = request;
  if (path.endsWith(".ts") || !/\bawait\b/.test(code)) return asScript(request);
  return unwrapBody(path, await asScript({ ...request, code: wrapBody(path, code) }));
}

/** Existing suites come first, because all of their tests are static. */
export async function compileSources(hidden: HiddenTests): Promise<Source[]> {
  const suites = await Promise.all(hidden.existingSuites.map((suite) => compileSuite(hidden, suite)));
  return [...suites, ...(await compileTests(hidden))];
}
