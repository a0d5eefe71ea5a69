import { fileURLToPath } from "node:url";

const packageRoot = new URL(".", import.meta.resolve("bouts/package.json"));

/** Finds a file that ships with Bouts (a shim, a migration, a template), from the source and from the build alike. */
export function packageFile(pathFromRoot: string): string {
  return fileURLToPath(new URL(pathFromRoot, packageRoot));
}
