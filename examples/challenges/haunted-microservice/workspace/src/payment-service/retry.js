import { config } from "./config.js";

/** Calls `attempt` until it succeeds, fails for good, or the attempts run out. Waits twice as long each time. */
export async function withRetries(clock, attempt) {
  for (let made = 1; ; made += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (made === config.retry.attempts || !config.retryableCodes.includes(error.code)) throw error;
      await clock.sleep(config.retry.firstDelayMs * 2 ** (made - 1));
    }
  }
}
