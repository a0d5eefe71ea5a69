import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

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

  console.error("Installing Bouts's npm packages with `npm ci`.");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Error("`npm ci` failed. Its own message is above.");
}
