import { defaultAddress } from "../accounts/address-book.js";

export function labelLines(customer) {
  const address = defaultAddress(customer);
  if (!address) return null;
  return [customer.name, address.street, `${address.city} ${address.postcode}`, address.country];
}
