import { digest } from "./digest.js";
import { dependenciesOf } from "./graph.js";
import { sourcesOf } from "./workspace.js";

export function cacheKey({ host, packages, index, results }, pkg) {
  return digest({
    name: pkg.name,
    compiler: host.compiler.version,
    options: digest(pkg.settings.options),
    env: pkg.settings.env.map((name) => `${name}=${host.env[name] ?? ""}`),
    sources: sourcesOf(host.fs, pkg).map((path) => index.hashOf(path)),
    dependencies: dependenciesOf(packages, pkg).map(({ name }) => results.get(name)?.key),
  });
}
