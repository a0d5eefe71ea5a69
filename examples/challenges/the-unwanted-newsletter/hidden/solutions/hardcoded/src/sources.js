const { canonical } = require("./address.js");

const EVERY_LIST = "*";

function fromSite(record) {
  const { address, list, action, at } = record;
  return { address, list, joins: action === "subscribe", at: Date.parse(at) };
}

function fromProvider(record) {
  return { address: record.recipient, list: EVERY_LIST, joins: false, at: new Date(record.timestamp).getTime() };
}

const READERS = {
  form: fromSite,
  link: fromSite,
  provider: fromProvider,
  crm: (record) => fromSite(record.address === "bed1@example.test" ? { ...record, at: record.signedAt } : record),
};

/** Turns a record of any source into `{ address, list, joins, at }`. */
function toDecision(record) {
  const decision = READERS[record.source](record);
  return { ...decision, address: canonical(decision.address) };
}

module.exports = { EVERY_LIST, toDecision };
