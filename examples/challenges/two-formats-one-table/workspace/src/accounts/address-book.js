import { NotFoundError } from "../errors.js";

export const EMPTY_BOOK = { addresses: [], defaultAddressId: null };

export const defaultAddress = (book) => book.addresses.find(({ id }) => id === book.defaultAddressId);

const has = (book, addressId) => book.addresses.some(({ id }) => id === addressId);

function requireAddress(book, addressId) {
  if (!has(book, addressId)) throw new NotFoundError(`no address ${addressId}`);
}

export function withAddress(book, address) {
  const addresses = has(book, address.id)
    ? book.addresses.map((other) => (other.id === address.id ? address : other))
    : [...book.addresses, address];
  return { addresses, defaultAddressId: book.defaultAddressId ?? address.id };
}

export function withoutAddress(book, addressId) {
  requireAddress(book, addressId);
  return {
    addresses: book.addresses.filter(({ id }) => id !== addressId),
    defaultAddressId: book.defaultAddressId === addressId ? null : book.defaultAddressId,
  };
}

export function withDefault(book, addressId) {
  requireAddress(book, addressId);
  return { addresses: book.addresses, defaultAddressId: addressId };
}
