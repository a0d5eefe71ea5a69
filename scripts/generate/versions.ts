// spec/ describes the newest major version alone. An older one is served from its baseline, so it can't drift.
import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { deprecationSchema, type Deprecation } from "./deprecation.ts";
import { parseSpec } from "./operations-file.ts";

export const BASELINES = "spec/released";

export interface Version {
  name: string;
  /** Where its files go, inside generated/. */
  folder: string;
  /** The text of its OpenAPI file. */
  openapi: string;
}

const newestSchema = z.object({
  info: z.object({ version: z.string() }),
  "x-deprecated-versions": z.record(z.string(), deprecationSchema).default({}),
});

export function baselineFile(version: string): string {
  return `${BASELINES}/${version}.json`;
}

export function deprecateAll(openapi: string, deprecation: Deprecation): string {
  const document: { paths: Record<string, Record<string, object>> } = JSON.parse(openapi);
  for (const operation of Object.values(document.paths).flatMap((methods) => Object.values(methods))) {
    Object.assign(operation, { deprecated: true, "x-deprecation": deprecation });
  }
  return `${JSON.stringify(document, null, 2)}\n`;
}

/** The versions to serve, given the newest one's OpenAPI file. */
export function servedVersions(openapi: string): Version[] {
  const newest = parseSpec(newestSchema, JSON.parse(openapi));
  const older = Object.entries(newest["x-deprecated-versions"]).map(([name, deprecation]) => {
    const file = baselineFile(name);
    if (name === newest.info.version) throw new Error(`${name} is the newest version, so it can't be deprecated.`);
    if (!existsSync(file)) throw new Error(`x-deprecated-versions lists ${name}, but there is no ${file}.`);
    return { name, folder: name, openapi: deprecateAll(readFileSync(file, "utf8"), deprecation) };
  });
  return [{ name: newest.info.version, folder: ".", openapi }, ...older];
}
