const { linesOf } = require("./lines.js");
const { EVERY_LIST, toDecision } = require("./sources.js");

function readConsent(text) {
  const histories = new Map();
  for (const line of linesOf(text)) {
    const decision = toDecision(JSON.parse(line));
    if (!histories.has(decision.address)) histories.set(decision.address, []);
    histories.get(decision.address).push(decision);
  }

  function allows(address, list, at) {
    const made = (histories.get(address) ?? [])
      .filter((decision) => decision.at <= at)
      .toSorted((a, b) => a.at - b.at || b.joins - a.joins);
    if (made.some((decision) => decision.list === list && !decision.joins)) return false;
    const latest = made.findLast((decision) => decision.list === list || decision.list === EVERY_LIST);
    return latest?.joins ?? false;
  }

  return { addresses: [...histories.keys()].toSorted((a, b) => (a < b ? -1 : 1)), allows };
}

module.exports = { readConsent };
