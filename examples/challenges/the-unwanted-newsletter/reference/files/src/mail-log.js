const { canonical } = require("./address.js");
const { linesOf } = require("./lines.js");

function parseLine(line) {
  const [at, relay, id, status, ...pairs] = line.split(" ");
  return { at, relay, id, status, fields: Object.fromEntries(pairs.map((pair) => pair.split("="))) };
}

/** The delivered messages, in order of delivery. */
function readDeliveries(text) {
  const entries = linesOf(text).map(parseLine);
  const queue = new Map();
  const deliveries = [];
  for (const { at, relay, id, status, fields } of entries) {
    const key = `${relay} ${id}`;
    if (status === "queued") queue.set(key, { address: canonical(fields.to), list: fields.list, queuedAt: at });
    if (status === "delivered" && queue.has(key)) deliveries.push(queue.get(key));
  }
  return deliveries;
}

module.exports = { readDeliveries };
