import { posix } from "node:path";
import { readJson } from "./json-file.js";
import { settingsFor } from "./settings.js";

const MANIFEST = /^packages\/[^/]+\/package\.json$/;

/** The repository's packages, by name. */
export function loadPackages(fs) {
  const root = readJson(fs, "kiln.json");
  const packages = new Map();
  for (const path of fs.list("packages").filter((file) => MANIFEST.test(file))) {
    const manifest = readJson(fs, path);
    packages.set(manifest.name, {
      name: manifest.name,
      dir: posix.dirname(path),
      manifest,
      settings: settingsFor(root, manifest.kiln),
    });
  }
  return packages;
}

export function sourcesOf(fs, pkg) {
  return [...fs.list(`${pkg.dir}/src`), ...pkg.settings.shared.filter((path) => fs.exists(path))];
}
