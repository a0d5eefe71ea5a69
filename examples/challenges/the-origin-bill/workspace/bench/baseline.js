/** The policy that budgets are measured against: least recently used. */
export function createPolicy({ capacity }) {
  const sizes = new Map();
  let used = 0;

  function forget(key) {
    used -= sizes.get(key);
    sizes.delete(key);
  }

  return {
    hit({ key, size }) {
      sizes.delete(key);
      sizes.set(key, size);
    },

    miss({ key, size }) {
      if (size > capacity) return { store: false, evict: [] };
      const evict = [];
      for (const oldest of sizes.keys()) {
        if (used + size <= capacity) break;
        evict.push(oldest);
        forget(oldest);
      }
      sizes.set(key, size);
      used += size;
      return { store: true, evict };
    },

    removed: ({ key }) => forget(key),
  };
}
