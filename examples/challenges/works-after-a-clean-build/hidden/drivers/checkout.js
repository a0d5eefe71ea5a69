import { setImmediate as nextTurn } from "node:timers/promises";
import { build, release } from "./src/index.js";

const START = 1_000_000;

/** One machine's copy of a repository, with a host around it that notes what Kiln does. */
class Checkout {
  #files = new Map();
  #time = START;
  #cache;
  #publications = [];
  #seen = { compiled: [], read: [], written: [], peak: 0 };
  #running = 0;
  #conditions = { env: {}, compiler: "1.0" };

  constructor(files, cache = new Map()) {
    this.#cache = cache;
    this.change(files);
    this.wait(10);
  }

  wait(seconds) {
    this.#time += seconds;
  }

  /** Saves files, or removes those that are null. With an `age`, they are dated that long before the first save. */
  change(files, age) {
    for (const [path, text] of Object.entries(files)) {
      if (text === null) this.#files.delete(path);
      else this.#files.set(path, { text, mtime: age === undefined ? this.#time : START - age });
    }
  }

  set(conditions) {
    Object.assign(this.#conditions, conditions);
  }

  async build(options) {
    this.#seen = { compiled: [], read: [], written: [], peak: 0 };
    const result = await build(this.#host(), options);
    return { ...result, ...this.#seen, files: this.files() };
  }

  /** Builds a new checkout of the same files, with this one's cache or an empty one. */
  buildElsewhere(shareCache) {
    const tracked = Object.entries(this.files()).filter(([path]) => !/^\.kiln\/|\/dist\//.test(path));
    const other = new Checkout(Object.fromEntries(tracked), shareCache ? this.#cache : undefined);
    other.set({ env: this.#conditions.env, compiler: this.#conditions.compiler });
    return other.build();
  }

  release() {
    return release(this.#host());
  }

  files() {
    return Object.fromEntries([...this.#files].map(([path, { text }]) => [path, text]));
  }

  publications() {
    return this.#publications;
  }

  #list(dir) {
    const paths = [...this.#files.keys()].filter((path) => path.startsWith(`${dir}/`));
    return paths.toSorted((a, b) => (a < b ? -1 : 1));
  }

  #file(path) {
    if (!this.#files.has(path)) throw new Error(`No such file: ${path}`);
    return this.#files.get(path);
  }

  async #compile(job) {
    this.#seen.compiled.push(job.name);
    this.#seen.peak = Math.max(this.#seen.peak, ++this.#running);
    await nextTurn();
    this.#running -= 1;
    this.change(this.#conditions.savedDuringCompile ?? {});
    this.set({ savedDuringCompile: undefined });

    const emit = (path, text) => this.change({ [`${job.dir}/dist/${path}`]: text });
    const { name, version, options, env } = job;
    for (const path of job.sources) {
      const code = this.#file(path).text.replace(/^\/\/.*\n/gm, "");
      emit(path.replace(`${job.dir}/src/`, ""), code);
      if (code.includes("#error") || this.#conditions.uncompilable === `${name}@${version}`) {
        throw new Error(`Cannot compile ${path}`);
      }
    }
    emit("about.json", JSON.stringify({ version, options, env, compiler: this.#conditions.compiler }, sortKeys));
    if (options.bundle) {
      const paths = job.upstream.flatMap(({ dir }) => this.#list(`${dir}/dist`));
      emit("bundle.js", paths.map((path) => this.#file(path).text).join("\n"));
    }
    if (options.sourceMap) emit("map.json", JSON.stringify([job.dir, ...job.upstream.map(({ dir }) => dir)]));
  }

  #host() {
    const { env, compiler, cacheDown, refused } = this.#conditions;
    const write = (path, text) => {
      this.#seen.written.push(path);
      this.change({ [path]: text });
    };
    const cache = () => {
      if (cacheDown) throw new Error("The cache timed out");
      return this.#cache;
    };
    return {
      env: { ...env },
      now: () => this.#time,
      fs: {
        list: (dir) => this.#list(dir),
        exists: (path) => this.#files.has(path),
        stat: (path) => ({ size: this.#file(path).text.length, mtime: this.#file(path).mtime }),
        read: (path) => {
          this.#seen.read.push(path);
          return this.#file(path).text;
        },
        write,
        remove: (path) => write(path, null),
      },
      compiler: { version: compiler, compile: (job) => this.#compile(job) },
      cache: {
        get: async (key) => structuredClone(cache().get(key)),
        put: async (key, value) => void cache().set(key, JSON.parse(JSON.stringify(value))),
      },
      registry: {
        latest: async (name) => structuredClone(this.#publications.findLast((entry) => entry.name === name)),
        publish: async (entry) => {
          const taken = this.#publications.some(
            ({ name, version }) => name === entry.name && version === entry.version,
          );
          if (taken || entry.name === refused) throw new Error(`The registry refused ${entry.name}`);
          this.#publications.push(structuredClone(entry));
        },
      },
    };
  }
}

function sortKeys(_key, value) {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)));
}

export function open(files) {
  return new Checkout(files);
}
