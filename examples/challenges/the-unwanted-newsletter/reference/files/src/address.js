function canonical(address) {
  const [mailbox, domain] = address.trim().split("@");
  return `${mailbox}@${domain}`.toLowerCase();
}

module.exports = { canonical };
