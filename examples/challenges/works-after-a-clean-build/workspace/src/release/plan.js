import { dependenciesOf, inBuildOrder } from "../graph.js";
import { differsFrom, publicationOf } from "./changes.js";
import { nextPatch } from "./versions.js";

/** The version that each package to be released goes out under, in the order of publication. */
export async function planRelease(host, packages) {
  const versions = new Map();
  for (const pkg of inBuildOrder(packages)) {
    if (pkg.manifest.private) continue;
    const publication = publicationOf(host.fs, pkg);
    const latest = await host.registry.latest(pkg.name);
    const follows = dependenciesOf(packages, pkg).some(({ name }) => versions.has(name));
    if (!latest) versions.set(pkg.name, publication.version);
    else if (follows || differsFrom(latest, publication)) versions.set(pkg.name, nextPatch(publication.version));
  }
  return versions;
}
