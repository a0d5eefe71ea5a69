import { hashText } from "./digest.js";

/** Hashes of source files, remembered in `entries` from one build to the next. */
export function createSourceIndex(host, entries) {
  return {
    hashOf(path) {
      const { size, mtime } = host.fs.stat(path);
      const known = entries[path];
      if (!known || size !== known.size || mtime > known.mtime) {
        entries[path] = { size, mtime, hash: hashText(host.fs.read(path)) };
      }
      return entries[path].hash;
    },
  };
}
