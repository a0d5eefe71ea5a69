// Usage: node audit.js FOLDER
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { findBreaches } = require("./src/index.js");

const read = (name) => readFileSync(join(process.argv[2], name), "utf8");
const breaches = findBreaches(read("consent.jsonl"), read("mail.log"));
for (const { queuedAt, list, address } of breaches) console.log(queuedAt, list, address);
console.log(`${breaches.length} breaches`);
