import { OUR_SERVICES, runsOnly } from "./gates.js";

export async function stepBack(platform) {
  const { fleet, flags } = platform;
  await flags.set("dual");
  const services = await fleet.describe();
  if (OUR_SERVICES.every((name) => services[name].target === "old")) {
    return OUR_SERVICES.every((name) => runsOnly(services[name], "old"));
  }
  for (const name of OUR_SERVICES) await fleet.deploy(name, "old");
  return false;
}
