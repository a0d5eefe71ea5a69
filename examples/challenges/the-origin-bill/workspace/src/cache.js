/** Holds rendered pages, and carries out a policy's decisions. */
export function createCache(createPolicy, capacity) {
  const policy = createPolicy({ capacity });
  const held = new Map();
  let used = 0;

  function release(key) {
    if (!held.has(key)) throw new Error(`the policy evicted ${key}, which is not in the cache`);
    used -= held.get(key).size;
    held.delete(key);
  }

  function remove(key, reason, now) {
    if (!held.has(key)) return;
    release(key);
    policy.removed({ key, reason, now });
  }

  return {
    /** Serves a page. Returns true if it came from the cache, and false if the origin had to render it. */
    request(page, now) {
      if (now < held.get(page.key)?.expiresAt) {
        policy.hit({ ...page, now });
        return true;
      }
      remove(page.key, "expired", now);
      const { store, evict } = policy.miss({ ...page, now });
      for (const key of evict) release(key);
      if (store) {
        held.set(page.key, { size: page.size, expiresAt: now + page.ttl });
        used += page.size;
      }
      if (used > capacity) throw new Error(`the policy filled the cache to ${used} of ${capacity}`);
      return false;
    },

    purge: (key, now) => remove(key, "purged", now),
  };
}
