import { save } from "./save.js";

export function createLegacyAccounts(platform) {
  async function change(id, fieldsFor) {
    const row = await platform.customers.get(id);
    if (row === null || row.doc.erased) throw new Error(`no customer ${id}`);
    await save(platform, id, { ...row.doc, ...fieldsFor(row.doc) }, row.version);
  }

  return {
    async get(id) {
      const row = await platform.customers.get(id);
      if (row === null || row.doc.erased) return null;
      const { name, ship_to: to } = row.doc;
      return { name, shipTo: to === null ? null : { street: to.street, city: to.city, zip: to.zip } };
    },
    create: (id, name) => save(platform, id, { name, ship_to: null }, 0),
    rename: (id, name) => change(id, () => ({ name })),
    updateShipTo: (id, fields) => change(id, (doc) => ({ ship_to: { ...doc.ship_to, ...fields } })),
    clearShipTo: (id) => change(id, () => ({ ship_to: null })),
    erase: (id) => change(id, () => ({ erased: true, name: null, ship_to: null })),
  };
}
