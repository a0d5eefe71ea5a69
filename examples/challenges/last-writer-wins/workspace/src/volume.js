import { setTimeout as delay } from "node:timers/promises";

/** The storage team's stand-in for the network volume. Each call is atomic and takes a round trip. */
export function openVolume(roundTripMs = Number(process.env.VOLUME_ROUND_TRIP_MS ?? 1)) {
  const values = new Map();
  return {
    async get(key) {
      const value = structuredClone(values.get(key));
      await delay(roundTripMs);
      return value;
    },
    async set(key, value) {
      await delay(roundTripMs);
      values.set(key, structuredClone(value));
    },
    async delete(key) {
      await delay(roundTripMs);
      values.delete(key);
    },
  };
}
