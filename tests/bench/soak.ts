// Whether memory levels off over many submissions, and whether descriptors or processes are left behind.
import { setTimeout as sleep } from "node:timers/promises";
import { BERTHS } from "../../server/src/sandbox/launcher.ts";
import { descendantsOf, workerOf } from "../program.ts";
import { boutsPlayers, keepSubmitting } from "./fifty.ts";
import { figure, printTable, verdict } from "./figures.ts";
import { descriptorCount, memoryMb, postgresPids } from "./processes.ts";
import type { Stage } from "./stage.ts";

const SUBMISSIONS = 10_000;
const STEP = 1000;
const MEMORY_TARGET_MB = 300;
/** The counts swing with how many berths a launcher has left, and how many launchers still have a sandbox. */
const SWING = { descriptors: 8 * BERTHS, children: BERTHS };

export async function soak(stage: Stage) {
  await stage.open();
  const players = [...(await boutsPlayers(stage, "py", 6)), ...(await boutsPlayers(stage, "js", 2))];
  const worker = workerOf(stage.pid);
  const rows: (string | number)[][] = [];
  const counts: (typeof SWING)[] = [];
  let peakMb = 0;
  for (let done = STEP; done <= SUBMISSIONS; done += STEP) {
    const start = performance.now();
    await keepSubmitting(players, (begun) => begun < STEP);
    const rate = (1000 * STEP) / (performance.now() - start);
    // Until the spare sandboxes have started.
    await sleep(500);
    const children = descendantsOf(stage.pid).filter((pid) => pid !== worker);
    const sizes = [[stage.pid], [worker], children, postgresPids()].map((pids) =>
      Math.max(...pids.map((pid) => memoryMb(pid))),
    );
    peakMb = Math.max(peakMb, ...sizes);
    const count = { descriptors: descriptorCount(stage.pid) + descriptorCount(worker), children: children.length };
    counts.push(count);
    rows.push([done, figure(rate), ...sizes.map(figure), count.descriptors, count.children]);
  }
  const header = [
    "AFTER",
    "A SECOND",
    "API MB",
    "WORKER MB",
    "LARGEST CHILD",
    "LARGEST POSTGRES",
    "DESCRIPTORS",
    "CHILDREN",
  ];
  printTable("Submissions without a pause, in both languages", header, rows);
  console.log(`The largest process had ${figure(peakMb)} MB: ${verdict(peakMb < MEMORY_TARGET_MB)}`);
  for (const kind of ["descriptors", "children"] as const) {
    const values = counts.map((count) => count[kind]);
    // From the lowest so far, as the first counts include spare sandboxes that end later.
    const growth = Math.max(...values.map((value, index) => value - Math.min(...values.slice(0, index + 1))));
    console.log(`The server's ${kind} rose by at most ${growth}: ${verdict(growth <= SWING[kind])}`);
  }
}
