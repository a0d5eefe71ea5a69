import { panel } from "./src/panel.js";
import { merge, report, summarize } from "./src/summary.js";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A tree is `{ samples }` or `{ parts }`. Returns its report and the size of the largest summary on the way. */
export function rollUp(tree) {
  let largest = 0;
  function summaryOf({ samples, parts }) {
    const json = JSON.stringify(samples ? summarize(samples) : merge(parts.map(summaryOf)));
    largest = Math.max(largest, json.length);
    return JSON.parse(json);
  }
  return { figures: report(summaryOf(tree)), largest };
}

export function show(minutes, range) {
  const rollups = minutes.map(({ samples, ...rest }) => ({ ...rest, summary: overTheWire(summarize(samples)) }));
  return panel(rollups, range);
}
