// Reads one URL at a steady rate, whether or not earlier reads have been answered, so a stall counts for all that it holds up.
// Each line on standard input is answered with the times of the reads that were begun since the line before.
import assert from "node:assert/strict";
import { Agent, get } from "node:http";
import { createInterface } from "node:readline";

const EVERY_MS = 10;

const options = { agent: new Agent({ keepAlive: true }), headers: { Authorization: `Bearer ${process.env.KEY}` } };
const reads: Promise<number>[] = [];

function read() {
  const start = performance.now();
  return new Promise<number>((resolve) =>
    get(process.env.URL ?? "", options, (response) => {
      assert.equal(response.statusCode, 200);
      response.resume().on("end", () => resolve(performance.now() - start));
    }),
  );
}

setInterval(() => reads.push(read()), EVERY_MS);
for await (const _ of createInterface(process.stdin)) console.log(JSON.stringify(await Promise.all(reads.splice(0))));
