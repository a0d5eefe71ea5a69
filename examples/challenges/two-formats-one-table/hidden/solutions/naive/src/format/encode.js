import { defaultAddress } from "../accounts/address-book.js";
import { toShipTo } from "./ship-to.js";

/** The document to store for a customer, in place of `previous`. */
export function encode(customer, format, previous = {}) {
  const doc = {
    ...previous,
    name: customer.name,
    addresses: customer.addresses,
    default_address_id: customer.defaultAddressId,
  };
  if (customer.erased) doc.erased = true;
  if (format === "dual") {
    const address = defaultAddress(customer);
    doc.ship_to = address && toShipTo(address);
  } else {
    delete doc.ship_to;
  }
  return doc;
}
