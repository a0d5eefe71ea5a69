import { createMonitor } from "./src/monitor.js";

/** Plays a value a minute for each unit (null: no report). Each page is taken after its unit's next delay, if any. */
export async function replay(site, start, series, delays) {
  const monitor = createMonitor(site);
  const pages = [];
  const length = Math.max(...Object.values(series).map((values) => values.length));
  for (let minute = 0; minute < length; minute += 1) {
    const at = start + minute * 60_000;
    const sent = [];
    for (const [unitId, values] of Object.entries(series)) {
      const celsius = values[minute] ?? null;
      if (celsius !== null) sent.push(...(await monitor.observe({ unitId, at, celsius })));
    }
    sent.push(...(await monitor.tick(at)));
    for (const { to, unitId } of sent) pages.push({ to, unitId, minute, delay: delays[unitId]?.shift() ?? Infinity });
    for (const page of pages) if (page.minute + page.delay === minute) await monitor.acknowledge(page.unitId, at);
  }
  return pages.map(({ to, unitId, minute }) => ({ to, unitId, minute }));
}
