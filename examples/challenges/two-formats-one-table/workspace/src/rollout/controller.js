import { stepBack } from "./back.js";
import { stepForward } from "./forward.js";

export async function tick(platform) {
  const reached = await (platform.goal === "new" ? stepForward(platform) : stepBack(platform));
  return reached ? "done" : "working";
}
