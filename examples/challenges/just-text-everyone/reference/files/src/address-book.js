function canonical(address) {
  return address.includes("@") ? address.trim().toLowerCase() : address.replace(/[\s()-]/g, "");
}

export function createAddressBook(patients, stopList) {
  const stopped = new Set(stopList.map(canonical));
  const users = new Map();
  for (const { id, contacts } of patients) {
    for (const address of contacts.map((contact) => canonical(contact.address))) {
      users.set(address, (users.get(address) ?? new Set()).add(id));
    }
  }
  return {
    isUsable: ({ address, bounced }) => !bounced && !stopped.has(canonical(address)),
    isPrivate: ({ address, shared }) => !shared && users.get(canonical(address)).size === 1,
  };
}
