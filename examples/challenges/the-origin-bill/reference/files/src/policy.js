const PRIOR_TIME = 50;
const FIRST_REQUEST_DISCOUNT = 0.8;
const TOLERATED_GAPS = 2;
const ADMISSION_MARGIN = 1.3;

/** The cost that holding a page is expected to save, for each unit of time and of space. */
function worth({ size, cost, requests, first, last, expiresAt }, now) {
  if (now >= expiresAt) return 0;
  const evidence = requests - FIRST_REQUEST_DISCOUNT;
  const rate = evidence / (now - first + PRIOR_TIME);
  const gapsMissed = ((now - last) * evidence) / (last - first + PRIOR_TIME);
  return (rate * cost) / size / (1 + Math.max(0, gapsMissed - TOLERATED_GAPS)) ** 2;
}

/** Keeps the pages that are worth most, and remembers requests for those that it doesn't hold. */
export function createPolicy({ capacity }) {
  const seen = new Map();
  const held = new Set();
  let used = 0;

  function record({ key, size, cost, now }) {
    const page = seen.get(key) ?? { key, size, cost, requests: 0, first: now, last: now, expiresAt: now };
    seen.set(key, page);
    page.requests++;
    page.last = now;
    return page;
  }

  function forget(page) {
    held.delete(page);
    used -= page.size;
  }

  /** The held pages to give up for `page`, or undefined if it isn't clearly better than each of them. */
  function victimsFor(page, now) {
    const victims = [];
    for (let free = capacity - used; free < page.size; free += victims.at(-1).size) {
      let victim;
      let lowest = worth(page, now) / ADMISSION_MARGIN;
      for (const other of held) {
        const value = worth(other, now);
        if (value < lowest && !victims.includes(other)) [victim, lowest] = [other, value];
      }
      if (!victim) return undefined;
      victims.push(victim);
    }
    return victims;
  }

  return {
    hit: record,

    miss(request) {
      const page = record(request);
      page.expiresAt = request.now + request.ttl;
      const victims = victimsFor(page, request.now);
      if (!victims) return { store: false, evict: [] };
      victims.forEach(forget);
      held.add(page);
      used += page.size;
      return { store: true, evict: victims.map(({ key }) => key) };
    },

    removed: ({ key }) => forget(seen.get(key)),
  };
}
