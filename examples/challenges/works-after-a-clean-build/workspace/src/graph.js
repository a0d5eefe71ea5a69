export function dependenciesOf(packages, pkg) {
  return Object.keys(pkg.manifest.dependencies ?? {})
    .filter((name) => packages.has(name))
    .sort()
    .map((name) => packages.get(name));
}

/** `roots` and all that they need, each after its dependencies. */
export function inBuildOrder(packages, roots = packages.values()) {
  const ordered = new Set();
  const visit = (pkg, trail) => {
    if (trail.includes(pkg.name)) throw new Error(`Dependency cycle: ${[...trail, pkg.name].join(" -> ")}`);
    if (ordered.has(pkg)) return;
    for (const dependency of dependenciesOf(packages, pkg)) visit(dependency, [...trail, pkg.name]);
    ordered.add(pkg);
  };
  for (const root of roots) visit(root, []);
  return [...ordered];
}

export function upstreamOf(packages, pkg) {
  return inBuildOrder(packages, dependenciesOf(packages, pkg)).sort((a, b) => (a.name < b.name ? -1 : 1));
}
