import { buildPackage } from "./build-package.js";
import { inBuildOrder } from "./graph.js";
import { schedule } from "./scheduler.js";
import { createSourceIndex } from "./source-index.js";
import { loadState, saveState } from "./state.js";
import { loadPackages } from "./workspace.js";

function find(packages, name) {
  if (!packages.has(name)) throw new Error(`There is no package named ${name}`);
  return packages.get(name);
}

export async function build(host, { only, jobs = 4 } = {}) {
  const packages = loadPackages(host.fs);
  const roots = only?.map((name) => find(packages, name));
  const ordered = inBuildOrder(packages, roots);
  const state = loadState(host.fs);
  const context = { host, packages, state, index: createSourceIndex(host, state.files), results: new Map() };

  const statuses = await schedule(packages, ordered, jobs, (pkg) => buildPackage(context, pkg));
  saveState(host.fs, state);
  return { ok: !Object.values(statuses).includes("failed"), packages: statuses };
}
