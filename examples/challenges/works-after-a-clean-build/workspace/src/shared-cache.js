/** The shared cache only saves time, so trouble with it is a miss. */
export async function fetchFiles(cache, key) {
  try {
    return (await cache.get(key))?.files;
  } catch {
    return undefined;
  }
}

export async function storeFiles(cache, key, files) {
  try {
    await cache.put(key, { files });
  } catch {
    // The next machine compiles it instead.
  }
}
