// Runs the examples with the solution's names in scope, and makes a false console.assert fail the run.
const assert = require("node:assert");
const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");

console.assert = assert.ok;
const source = ["solution.js", "tests/examples.js"].map((file) => readFileSync(file, "utf8")).join("\n;");
compileFunction(source, ["require", "module", "exports"], { filename: "solution.js" })(require, { exports: {} }, {});
console.log("The examples pass.");
