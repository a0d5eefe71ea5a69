export function createAddressBook(_patients, stopList) {
  return {
    isUsable: ({ address, bounced }) => !bounced && !stopList.includes(address),
    isPrivate: ({ shared }) => !shared,
  };
}
