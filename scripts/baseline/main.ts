// Fails if generated/ breaks a client of a released version. With --freeze, it then makes generated/ the baseline.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { readOperations } from "../generate/operations-file.ts";
import { runScript } from "../generate/run-script.ts";
import { baselineFile, BASELINES, servedVersions } from "../generate/versions.ts";
import { breakingChanges, isPastSunset } from "./breaking-changes.ts";

const ADVICE = "Keep the old form beside the new one, or make a new major version: see docs/contributing.md.";

async function faultsOf(version: string, openapi: string | undefined): Promise<string[]> {
  const now = new Date();
  const baseline = JSON.parse(await readFile(baselineFile(version), "utf8"));
  if (openapi !== undefined) return breakingChanges(baseline, JSON.parse(openapi), now);
  if (readOperations(baseline).every((operation) => isPastSunset(operation, now))) return [];
  return ["It is no longer served. Keep it in x-deprecated-versions until its sunset."];
}

await runScript(async () => {
  const { freeze, force } = parseArgs({ options: { freeze: { type: "boolean" }, force: { type: "boolean" } } }).values;
  const served = servedVersions(await readFile("generated/openapi.json", "utf8"));
  const released = (await readdir(BASELINES))
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"));
  if (released.length === 0 && !freeze) throw new Error(`${BASELINES} is empty. Run \`npm run release:baseline\`.`);

  for (const version of freeze && force ? [] : released) {
    const faults = await faultsOf(version, served.find(({ name }) => name === version)?.openapi);
    if (faults.length > 0) throw new Error(`This breaks clients of ${version}:\n  ${faults.join("\n  ")}\n${ADVICE}`);
    console.log(`Nothing breaks clients of ${version}.`);
  }

  if (!freeze) return;
  for (const version of released) await rm(baselineFile(version));
  for (const { name, openapi } of served) {
    await writeFile(baselineFile(name), openapi);
    console.log(`Froze ${baselineFile(name)}.`);
  }
});
