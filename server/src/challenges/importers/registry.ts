import { InputError } from "../../platform/errors.ts";
import { importHumanEvalPack } from "./humanevalpack.ts";
import type { Importer } from "./types.ts";

const IMPORTERS = new Map<string, Importer>([["humanevalpack", importHumanEvalPack]]);

export function importerFor(format: string): Importer {
  const importer = IMPORTERS.get(format.toLowerCase());
  if (importer) return importer;
  throw new InputError(`There is no importer for "${format}"; expected one of ${[...IMPORTERS.keys()].join(", ")}.`);
}
