import { build } from "../build.js";
import { loadPackages } from "../workspace.js";
import { publicationOf } from "./changes.js";
import { planRelease } from "./plan.js";
import { applyVersions } from "./versions.js";

export async function release(host) {
  if (!(await build(host)).ok) throw new Error("The repository doesn't build, so nothing was released");

  const packages = loadPackages(host.fs);
  const versions = await planRelease(host, packages);
  applyVersions(host.fs, packages, versions);
  if (!(await build(host)).ok) throw new Error("The new versions don't build, so nothing was released");

  const published = [];
  for (const [name, version] of versions) {
    await host.registry.publish(publicationOf(host.fs, packages.get(name)));
    published.push(`${name}@${version}`);
  }
  return { published };
}
