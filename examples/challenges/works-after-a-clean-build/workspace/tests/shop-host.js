/** A small repository in memory: storefront bundles widgets, which uses tokens. */
export function shopHost() {
  const disk = new Map();
  const shelf = new Map();
  const releases = [];
  let time = 1000;

  const fs = {
    list: (dir) => [...disk.keys()].filter((path) => path.startsWith(`${dir}/`)).sort(),
    exists: (path) => disk.has(path),
    read: (path) => disk.get(path).text,
    stat: (path) => ({ size: disk.get(path).text.length, mtime: disk.get(path).mtime }),
    write: (path, text) => void disk.set(path, { text, mtime: time }),
    remove: (path) => void disk.delete(path),
  };

  async function compile({ dir, sources, options, upstream }) {
    for (const path of sources) fs.write(path.replace("/src/", "/dist/"), fs.read(path));
    if (!options.bundle) return;
    const parts = upstream.flatMap((pkg) => fs.list(`${pkg.dir}/dist`)).map(fs.read);
    fs.write(`${dir}/dist/bundle.js`, parts.join("\n"));
  }

  function add(name, source, fields) {
    fs.write(`packages/${name}/package.json`, JSON.stringify({ name, version: "1.0.0", ...fields }));
    fs.write(`packages/${name}/src/index.js`, source);
  }

  fs.write("kiln.json", "{}");
  add("tokens", "export const brand = 'teal';");
  add("widgets", "export const button = {};", { dependencies: { tokens: "1.0.0" } });
  add("storefront", "start();", { dependencies: { widgets: "1.0.0" }, kiln: { options: { bundle: true } } });

  return {
    fs,
    env: {},
    now: () => time,
    wait: (seconds) => void (time += seconds),
    compiler: { version: "7.1", compile },
    cache: { get: async (key) => shelf.get(key), put: async (key, value) => void shelf.set(key, value) },
    registry: {
      latest: async (name) => releases.findLast((entry) => entry.name === name),
      publish: async (entry) => void releases.push(structuredClone(entry)),
    },
  };
}
