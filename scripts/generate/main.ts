// Turns spec/ into generated/. With --check it changes nothing, and fails if generated/ is out of date.
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import openapiTypescript, { astToString } from "openapi-typescript";
import { handlersFile } from "./handlers-file.ts";
import { operationsFile, readOperations } from "./operations-file.ts";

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

const openapi = await compileSpec();
const operations = readOperations(JSON.parse(openapi));
const types = await openapiTypescript(openapi, {
  defaultNonNullable: false,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
});
const files = new Map([
  ["openapi.json", openapi],
  ["types.ts", BANNER + astToString(types)],
  ["operations.ts", BANNER + operationsFile(operations)],
  ["handlers.ts", BANNER + handlersFile(operations)],
]);

if (process.argv.includes("--check")) {
  for (const name of new Set([...files.keys(), ...(await readdir("generated"))])) {
    const current = await readFile(join("generated", name), "utf8").catch(() => undefined);
    if (current === files.get(name)) continue;
    console.error(`generated/${name} doesn't match spec/. Run \`npm run generate\`.`);
    process.exitCode = 1;
  }
} else {
  for (const [name, content] of files) await writeFile(join("generated", name), content);
}
