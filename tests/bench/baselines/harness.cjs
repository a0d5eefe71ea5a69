const { readFileSync, writeFileSync } = require("node:fs");

const { code, inputs } = JSON.parse(readFileSync(0, "utf8"));
writeFileSync("till.mjs", code);
const { total } = require(`${process.cwd()}/till.mjs`);
writeFileSync(1, JSON.stringify(inputs.map((basket) => total(basket))));
