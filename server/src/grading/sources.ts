import { bundle } from "./bundle.ts";
import type { HiddenTests } from "./types.ts";
import type { Source } from "./wire/messages.ts";

async function compileTests({ files }: HiddenTests): Promise<Source[]> {
  const paths = [...files.keys()].filter((path) => path.endsWith(".test.ts") && !/^(drivers|solutions)\//.test(path));
  if (paths.length === 0) return [];
  const imports = paths.toSorted().map((path) => `import ${JSON.stringify(`./${path}`)};`);
  const code = await bundle({ path: "all tests", code: imports.join("\n"), files });
  return [{ runner: "tests", code: `"use strict";${code}` }];
}

export async function compileSources(hidden: HiddenTests): Promise<Source[]> {
  return compileTests(hidden);
}
