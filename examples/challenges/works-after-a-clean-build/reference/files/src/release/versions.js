import { writeJson } from "../json-file.js";

export function nextPatch(version) {
  const [major, minor, patch] = version.split(".").map(Number);
  return `${major}.${minor}.${patch + 1}`;
}

/** Writes the planned versions into the manifests that carry or pin them. */
export function applyVersions(fs, packages, versions) {
  for (const { name, dir, manifest } of packages.values()) {
    const pins = Object.keys(manifest.dependencies ?? {}).filter((dependency) => versions.has(dependency));
    if (!versions.has(name) && pins.length === 0) continue;
    manifest.version = versions.get(name) ?? manifest.version;
    for (const dependency of pins) manifest.dependencies[dependency] = versions.get(dependency);
    writeJson(fs, `${dir}/package.json`, manifest);
  }
}
