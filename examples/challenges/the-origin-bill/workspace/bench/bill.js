import { createCache } from "../src/cache.js";
import { createPolicy as createBaseline } from "./baseline.js";
import { CAPACITY, generate, PROFILES } from "./traffic.js";

function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function bill(createPolicy, { pages, events }) {
  const cache = createCache(createPolicy, CAPACITY);
  let total = 0;
  events.forEach(({ index, purge }, now) => {
    if (purge) cache.purge(pages[index].key, now);
    else if (!cache.request(pages[index], now)) total += pages[index].cost;
  });
  return total;
}

/** A policy's bill for one day of a profile, as a percentage of the baseline's. */
export function relativeBill(createPolicy, profile, seed) {
  const traffic = generate(PROFILES[profile], seeded(seed));
  return (100 * bill(createPolicy, traffic)) / bill(createBaseline, traffic);
}
