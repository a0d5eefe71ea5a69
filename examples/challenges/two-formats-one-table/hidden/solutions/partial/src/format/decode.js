import { defaultAddress, EMPTY_BOOK, withAddress, withoutAddress } from "../accounts/address-book.js";
import { fromShipTo, toShipTo } from "./ship-to.js";

function freeId({ addresses }) {
  const taken = new Set(addresses.map(({ id }) => id));
  let id = "legacy";
  for (let suffix = 2; taken.has(id); suffix++) id = `legacy-${suffix}`;
  return id;
}

/** `ship_to` is a lossy copy, so only a field that differs from a fresh copy is an edit. */
function withEdits(address, shipTo) {
  const unedited = toShipTo(address);
  const latest = (field, value) => (shipTo[field] === unedited[field] ? value : shipTo[field]);
  return {
    ...address,
    street: latest("street", address.street),
    city: latest("city", address.city),
    postcode: latest("zip", address.postcode),
  };
}

function addressBook(doc) {
  if (doc.erased) return EMPTY_BOOK;
  const book = doc.addresses ? { addresses: doc.addresses, defaultAddressId: doc.default_address_id } : EMPTY_BOOK;
  if (doc.ship_to === undefined) return book;
  const address = defaultAddress(book);
  if (doc.ship_to === null) return address ? withoutAddress(book, address.id) : book;
  return withAddress(book, address ? withEdits(address, doc.ship_to) : fromShipTo(doc.ship_to, freeId(book)));
}

/** The customer that a row or an event describes. */
export function decode(doc) {
  return { name: doc.name, erased: doc.erased === true, ...addressBook(doc) };
}
