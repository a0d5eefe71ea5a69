// Runs Bouts and its baselines in turn, checks every answer, and prints the figures. docs/performance.md explains them.
// Usage: npm run bench [-- NAME... --data FOLDER]
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { mochaGlobalSetup as startPostgres, mochaGlobalTeardown as stopPostgres } from "../postgres.ts";
import { busy } from "./busy.ts";
import { busyCores, watchStolenTime } from "./processes.ts";
import { reads } from "./reads.ts";
import { runs } from "./runs.ts";
import { soak } from "./soak.ts";
import { Stage } from "./stage.ts";
import { latency, sustained } from "./submissions.ts";
import { wide } from "./wide/main.ts";

const BENCHMARKS = new Map(Object.entries({ latency, sustained, reads, runs, wide, busy, soak }));
const NEED_DATA = ["runs", "wide"];

const { values, positionals } = parseArgs({ options: { data: { type: "string" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : [...BENCHMARKS.keys()];
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
console.log("Each figure is a median, with the 10th and 90th percentiles.");
await startPostgres();
try {
  for (const name of names) {
    if (NEED_DATA.includes(name) && values.data === undefined) {
      console.log(`\nSkipped ${name}: it needs --data FOLDER, with humanevalpack-python.jsonl in that folder.`);
      continue;
    }
    const busyBefore = await busyCores();
    const stolenTime = watchStolenTime();
    const stage = new Stage();
    try {
      await BENCHMARKS.get(name)?.(stage, resolve(process.env.INIT_CWD ?? ".", values.data ?? "."));
    } finally {
      await stage.close();
    }
    console.log(`Cores busy with other work: ${busyBefore} before, ${await busyCores()} after. ${stolenTime()}`);
  }
} finally {
  await stopPostgres();
}
