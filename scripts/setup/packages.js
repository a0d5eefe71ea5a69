import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

/** @param {string} file */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** Runs `npm ci`, unless every direct dependency is installed at the version that the lock file names. */
export function installPackages() {
  const { packages } = readJson("package-lock.json");
  const names = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies });
  const paths = names.map((name) => `node_modules/${name}`);
  if (paths.every((path) => readJson(`${path}/package.json`)?.version === packages[path].version)) return;

  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error("node_modules is out of date, and is a link, so `npm ci` would empty its target. Remove the link.");
  }
  console.error("Installing Bouts's npm packages with `npm ci`.");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Error("`npm ci` failed. Its own message is above.");
}
