const copy = (value) => JSON.parse(JSON.stringify(value));

export function createTable(docs = {}) {
  const rows = new Map(Object.entries(docs).map(([key, doc]) => [key, copy({ key, version: 1, doc })]));
  return {
    get: async (key) => copy(rows.get(key) ?? null),
    async put(key, doc, { ifVersion } = {}) {
      const version = rows.get(key)?.version ?? 0;
      if (ifVersion !== undefined && ifVersion !== version) {
        throw Object.assign(new Error(`${key} is at version ${version}`), { name: "ConflictError" });
      }
      rows.set(key, copy({ key, version: version + 1, doc }));
      return version + 1;
    },
    async delete(key) {
      rows.delete(key);
    },
    async scan({ after, limit }) {
      const keys = [...rows.keys()].filter((key) => key > (after ?? "")).sort();
      const page = keys.slice(0, limit);
      return { rows: page.map((key) => copy(rows.get(key))), next: keys.length > limit ? page.at(-1) : null };
    },
  };
}
