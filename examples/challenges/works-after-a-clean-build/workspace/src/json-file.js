export function readJson(fs, path) {
  return JSON.parse(fs.read(path));
}

export function writeJson(fs, path, value) {
  fs.write(path, `${JSON.stringify(value, null, 2)}\n`);
}
