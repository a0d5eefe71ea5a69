import { flagHasSpread, OUR_SERVICES, runsOnly } from "./gates.js";
import { runPass } from "./progress.js";

/** True once every event that was published before the first call with this `name` has been delivered. */
async function backlogHasPassed({ queue, state }, name) {
  const { published, oldestPending } = await queue.status();
  const saved = { [name]: published, ...(await state.load()) };
  await state.save(saved);
  return oldestPending === null || oldestPending > saved[name];
}

export async function stepBack(platform) {
  const { fleet, flags } = platform;
  await flags.set("dual");
  const services = await fleet.describe();
  if (OUR_SERVICES.every((name) => services[name].target === "old")) {
    return OUR_SERVICES.every((name) => runsOnly(services[name], "old"));
  }
  const flag = await flags.read();
  if (!flagHasSpread(services, flag)) return false;
  if (!(await runPass(platform, `restore-${flag.revision}`, "dual"))) return false;
  if (!(await backlogHasPassed(platform, `backlog-${flag.revision}`))) return false;
  for (const name of OUR_SERVICES) await fleet.deploy(name, "old");
  return false;
}
