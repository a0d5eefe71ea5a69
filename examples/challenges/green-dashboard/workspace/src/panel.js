import { merge, report } from "./summary.js";

/** A rollup is `{ host, route, minute, summary }`. */
export function panel(rollups, { route, from, to }) {
  const shown = rollups.filter((rollup) => rollup.route === route && rollup.minute >= from && rollup.minute < to);
  return report(merge(shown.map(({ summary }) => summary)));
}
