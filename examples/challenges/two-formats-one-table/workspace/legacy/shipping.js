export function createLegacyShipping({ labels }) {
  return {
    async handle({ key, version, doc }) {
      const row = await labels.get(key);
      if (row !== null && row.doc.version >= version) return;
      const to = doc.ship_to;
      const lines = to === null ? null : [doc.name, to.street, `${to.city} ${to.zip}`, "US"];
      await labels.put(key, { version, lines }, { ifVersion: row?.version ?? 0 });
    },
  };
}
