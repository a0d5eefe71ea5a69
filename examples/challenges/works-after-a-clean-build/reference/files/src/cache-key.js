import { digest } from "./digest.js";
import { jobFor } from "./job.js";

export function cacheKey(context, pkg) {
  const { host, index, results } = context;
  const job = jobFor(context, pkg);
  return digest({
    job,
    compiler: host.compiler.version,
    sources: job.sources.map((path) => index.hashOf(path)),
    upstream: job.upstream.map(({ name }) => results.get(name)?.output),
  });
}
