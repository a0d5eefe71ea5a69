import { EMPTY_BOOK, withAddress, withDefault, withoutAddress } from "./address-book.js";
import { createRepository } from "./repository.js";

export function createAccounts(platform) {
  const repository = createRepository(platform);
  return {
    async get(id) {
      const customer = await repository.find(id);
      if (customer === null) return null;
      const { name, addresses, defaultAddressId } = customer;
      return { name, addresses, defaultAddressId };
    },
    create: (id, name) => repository.insert(id, { name, ...EMPTY_BOOK }),
    rename: (id, name) => repository.update(id, () => ({ name })),
    saveAddress: (id, address) => repository.update(id, (book) => withAddress(book, address)),
    removeAddress: (id, addressId) => repository.update(id, (book) => withoutAddress(book, addressId)),
    setDefault: (id, addressId) => repository.update(id, (book) => withDefault(book, addressId)),
    erase: (id) => repository.update(id, () => ({ erased: true, name: null, ...EMPTY_BOOK })),
  };
}
