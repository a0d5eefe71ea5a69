import { flagHasSpread, OUR_SERVICES, readyForV2 } from "./gates.js";
import { runPass } from "./progress.js";

export async function stepForward(platform) {
  const { fleet, flags } = platform;
  for (const name of OUR_SERVICES) await fleet.deploy(name, "new");
  const services = await fleet.describe();
  if (!readyForV2(services)) return false;

  const flag = await flags.read();
  if (flag.value === "dual") {
    if (await runPass(platform, "backfill", "dual")) await flags.set("v2");
    return false;
  }
  return flagHasSpread(services, flag) && runPass(platform, "cleanup", "v2");
}
