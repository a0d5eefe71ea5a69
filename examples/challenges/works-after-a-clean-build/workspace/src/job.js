import { upstreamOf } from "./graph.js";
import { sourcesOf } from "./workspace.js";

export function jobFor({ host, packages }, pkg) {
  const variables = pkg.settings.env.filter((name) => host.env[name] !== undefined);
  return {
    name: pkg.name,
    version: pkg.manifest.version,
    dir: pkg.dir,
    sources: sourcesOf(host.fs, pkg),
    options: pkg.settings.options,
    env: Object.fromEntries(variables.map((name) => [name, host.env[name]])),
    upstream: upstreamOf(packages, pkg).map(({ name, dir }) => ({ name, dir })),
  };
}
