import { hashText } from "./digest.js";

/** Hashes of source files, remembered in `entries` from one build to the next. */
export function createSourceIndex(host, entries) {
  return {
    hashOf(path) {
      const { size, mtime } = host.fs.stat(path);
      const known = entries[path];
      // A file that was read during the second of its last save may have been saved again, with the same `stat`.
      const proven = known?.size === size && known.mtime === mtime && known.readAt > mtime;
      if (!proven) {
        entries[path] = { size, mtime, readAt: host.now(), hash: hashText(host.fs.read(path)) };
      }
      return entries[path].hash;
    },
  };
}
