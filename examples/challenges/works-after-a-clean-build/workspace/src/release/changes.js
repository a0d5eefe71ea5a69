import { readDist } from "../dist.js";

function sameEntries(ours, theirs) {
  return Object.entries(ours).every(([key, value]) => theirs[key] === value);
}

/** What the registry is sent for a package. */
export function publicationOf(fs, pkg) {
  const { name, version, dependencies = {} } = pkg.manifest;
  return { name, version, dependencies, files: readDist(fs, pkg) };
}

export function differsFrom(latest, publication) {
  return !sameEntries(publication.files, latest.files) || !sameEntries(publication.dependencies, latest.dependencies);
}
