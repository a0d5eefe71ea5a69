import { fromShipTo } from "./ship-to.js";

function addressBook(doc) {
  if (doc.addresses) return { addresses: doc.addresses, defaultAddressId: doc.default_address_id };
  if (!doc.ship_to) return { addresses: [], defaultAddressId: null };
  return { addresses: [fromShipTo(doc.ship_to, "legacy")], defaultAddressId: "legacy" };
}

/** The customer that a row or an event describes. */
export function decode(doc) {
  return { name: doc.name, erased: doc.erased === true, ...addressBook(doc) };
}
