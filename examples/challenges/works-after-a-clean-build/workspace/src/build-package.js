import { cacheKey } from "./cache-key.js";
import { digest } from "./digest.js";
import { hasDist, readDist, writeDist } from "./dist.js";
import { jobFor } from "./job.js";
import { fetchFiles, storeFiles } from "./shared-cache.js";

/** Brings one package's `dist` up to date, and gives its status. */
export async function buildPackage(context, pkg) {
  const { host, state, results } = context;
  const key = cacheKey(context, pkg);

  const last = state.built[pkg.dir];
  if (last?.key === key && hasDist(host.fs, pkg)) {
    results.set(pkg.name, last);
    return "fresh";
  }

  const cached = await fetchFiles(host.cache, key);
  if (cached) {
    writeDist(host.fs, pkg, cached);
  } else {
    try {
      await host.compiler.compile(jobFor(context, pkg));
    } catch {
      return "failed";
    }
  }

  const files = readDist(host.fs, pkg);
  const result = { key, output: digest(files) };
  results.set(pkg.name, result);
  state.built[pkg.dir] = result;
  if (!cached) await storeFiles(host.cache, key, files);
  return cached ? "restored" : "compiled";
}
