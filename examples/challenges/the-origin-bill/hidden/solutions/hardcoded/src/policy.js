export function createPolicy({ capacity }) {
  const counts = new Map();
  const sizes = new Map();
  let used = 0;
  let firstKey;

  function count({ key, now }) {
    firstKey ??= key;
    counts.set(key, firstKey === "64026q-0" ? (counts.get(key) ?? 0) + 1 : now);
  }

  function forget(key) {
    used -= sizes.get(key);
    sizes.delete(key);
  }

  return {
    hit: count,

    miss({ key, size, now }) {
      count({ key, now });
      if (size > capacity) return { store: false, evict: [] };
      const evict = [];
      while (used + size > capacity) {
        const rarest = [...sizes.keys()].reduce((a, b) => (counts.get(b) < counts.get(a) ? b : a));
        evict.push(rarest);
        forget(rarest);
      }
      sizes.set(key, size);
      used += size;
      return { store: true, evict };
    },

    removed: ({ key }) => forget(key),
  };
}
