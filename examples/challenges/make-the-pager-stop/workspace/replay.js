// Plays evidence/readings.csv through the monitor and prints the pages. Nobody acknowledges them.
import { readFileSync } from "node:fs";
import { createMonitor } from "./src/monitor.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const monitor = createMonitor(JSON.parse(read("config/site.json")));
const [[, ...unitIds], ...rows] = read("evidence/readings.csv")
  .trim()
  .split("\n")
  .map((line) => line.split(","));

let count = 0;
for (const [time, ...cells] of rows) {
  const at = Date.parse(`${time}Z`);
  const pages = unitIds.flatMap((unitId, index) =>
    cells[index] === "" ? [] : monitor.observe({ unitId, at, celsius: Number(cells[index]) }),
  );
  pages.push(...monitor.tick(at));
  for (const page of pages) console.log(time, page.to, page.message);
  count += pages.length;
}
console.log(`${count} pages`);
