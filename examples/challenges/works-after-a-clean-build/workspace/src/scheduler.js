import { dependenciesOf } from "./graph.js";
import { createSlots } from "./slots.js";

/** Runs `task` on each package once its dependencies are done, and gives the statuses by name. */
export async function schedule(packages, ordered, jobs, task) {
  const inSlot = createSlots(jobs);
  const statuses = new Map();
  const run = async (pkg) => {
    const before = await Promise.all(dependenciesOf(packages, pkg).map(({ name }) => statuses.get(name)));
    return before.includes("failed") ? "skipped" : inSlot(() => task(pkg));
  };
  for (const pkg of ordered) statuses.set(pkg.name, run(pkg));
  return Object.fromEntries(await Promise.all([...statuses].map(async ([name, status]) => [name, await status])));
}
