const { canonical } = require("./address.js");

const EVERY_LIST = "*";

function fromSite(record) {
  const { address, list, action, at } = record;
  return { address, list, joins: action === "subscribe", at: Date.parse(at) };
}

function fromProvider(record) {
  // The provider has sent both seconds and milliseconds. As milliseconds, anything this small is before 2020.
  const at = record.timestamp < Date.UTC(2020, 0) ? record.timestamp * 1000 : record.timestamp;
  return { address: record.recipient, list: EVERY_LIST, joins: false, at };
}

const READERS = {
  form: fromSite,
  // The link service decodes the address as a form value, which turns each plus into a space.
  link: (record) => fromSite({ ...record, address: record.address.replaceAll(" ", "+") }),
  provider: fromProvider,
  crm: (record) => fromSite({ ...record, at: record.signedAt }),
};

/** Turns a record of any source into `{ address, list, joins, at }`. */
function toDecision(record) {
  const decision = READERS[record.source](record);
  return { ...decision, address: canonical(decision.address) };
}

module.exports = { EVERY_LIST, toDecision };
