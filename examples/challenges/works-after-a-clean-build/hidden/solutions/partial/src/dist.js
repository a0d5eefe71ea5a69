const distOf = (pkg) => `${pkg.dir}/dist`;

/** The package's built files, by their paths inside `dist`. */
export function readDist(fs, pkg) {
  const dir = distOf(pkg);
  return Object.fromEntries(fs.list(dir).map((path) => [path.slice(dir.length + 1), fs.read(path)]));
}

export function writeDist(fs, pkg, files) {
  for (const [path, text] of Object.entries(files)) fs.write(`${distOf(pkg)}/${path}`, text);
}

export function emptyDist(fs, pkg) {
  for (const path of fs.list(distOf(pkg))) fs.remove(path);
}
