import { createPolicy } from "./src/policy.js";

/** Plays traffic to a new policy, and returns its decision on each miss. A purge of page `i` is the event `~i`. */
export function decisions(capacity, pages, events) {
  const policy = createPolicy({ capacity });
  const expiries = new Map();
  const made = [];
  events.forEach((event, now) => {
    const purge = event < 0;
    const { key, size, cost, ttl } = pages[purge ? ~event : event];
    if (!purge && now < expiries.get(key)) {
      policy.hit({ key, size, cost, ttl, now });
      return;
    }
    if (expiries.delete(key)) policy.removed({ key, reason: purge ? "purged" : "expired", now });
    if (purge) return;
    const { store, evict } = policy.miss({ key, size, cost, ttl, now });
    const evicted = [...evict];
    for (const victim of evicted) expiries.delete(victim);
    if (store) expiries.set(key, now + ttl);
    made.push([Boolean(store), ...evicted]);
  });
  return made;
}
