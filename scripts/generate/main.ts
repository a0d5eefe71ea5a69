// Turns spec/ into generated/. With --check it changes nothing, and fails if generated/ is out of date.
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import openapiTypescript, { astToString } from "openapi-typescript";
import { handlersFile } from "./handlers-file.ts";
import { operationsFile, readOperations } from "./operations-file.ts";
import { runScript } from "./run-script.ts";
import { servedVersions, type Version } from "./versions.ts";

const BANNER = "// Generated from spec/ by `npm run generate`. Don't edit.\n\n";

async function compileSpec(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "bouts-spec-"));
  try {
    execFileSync("node_modules/.bin/tsp", ["compile", "spec", "--output-dir", folder], { stdio: "inherit" });
    return await readFile(join(folder, "openapi.json"), "utf8");
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function filesOf({ folder, openapi }: Version): Promise<[string, string][]> {
  const operations = readOperations(JSON.parse(openapi));
  const options = { defaultNonNullable: false, rootTypes: true, rootTypesNoSchemaPrefix: true };
  return Object.entries({
    "openapi.json": openapi,
    "types.ts": BANNER + astToString(await openapiTypescript(openapi, options)),
    "operations.ts": BANNER + operationsFile(operations),
    "handlers.ts": BANNER + handlersFile(operations),
  }).map(([name, content]) => [join("generated", folder, name), content]);
}

await runScript(async () => {
  const files = new Map((await Promise.all(servedVersions(await compileSpec()).map(filesOf))).flat());
  const entries = await readdir("generated", { recursive: true, withFileTypes: true });
  const present = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  for (const path of new Set([...files.keys(), ...present])) {
    const content = files.get(path);
    if (content === (await readFile(path, "utf8").catch(() => undefined))) continue;
    if (process.argv.includes("--check")) throw new Error(`${path} doesn't match spec/. Run \`npm run generate\`.`);
    await mkdir(dirname(path), { recursive: true });
    await (content === undefined ? rm(path) : writeFile(path, content));
  }
});
