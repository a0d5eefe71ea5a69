const { canonical } = require("./address.js");
const { linesOf } = require("./lines.js");

function parseLine(line) {
  const [at, relay, id, status, ...pairs] = line.split(" ");
  return { at, relay, id, status, fields: Object.fromEntries(pairs.map((pair) => pair.split("="))) };
}

/** The delivered messages, in order of delivery. */
function readDeliveries(text) {
  const entries = linesOf(text).map(parseLine);
  const messages = new Map(
    entries
      .filter((entry) => entry.status === "queued")
      .map(({ at, id, fields }) => [id, { address: canonical(fields.to), list: fields.list, queuedAt: at }]),
  );
  return entries
    .filter((entry) => entry.status === "delivered" && messages.has(entry.id))
    .map((entry) => ({ ...messages.get(entry.id), at: entry.at }));
}

module.exports = { readDeliveries };
