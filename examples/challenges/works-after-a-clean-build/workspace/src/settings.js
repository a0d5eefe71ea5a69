const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function merge(base, overrides) {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    merged[key] = isObject(value) && isObject(base[key]) ? Object.assign(base[key], merge(base[key], value)) : value;
  }
  return merged;
}

export function settingsFor(root, own = {}) {
  return {
    options: merge(root.options ?? {}, own.options ?? {}),
    env: [...new Set([...(root.env ?? []), ...(own.env ?? [])])],
    shared: root.shared ?? [],
  };
}
