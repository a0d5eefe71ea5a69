// The same traffic as the workspace's bench/traffic.js, which a submission could alter.
export type Page = { key: string; size: number; cost: number; ttl: number };
export type Traffic = { pages: Page[]; events: { index: number; purge: boolean }[] };

export const CAPACITY = 600;
const REQUESTS = 4000;
const CATALOGUE = 400;

/** Pages take their size, cost and ttl from these lists in turn. The other figures are shares of the requests. */
const PLAIN = { sizes: [12], costs: [20], ttls: [10_000], crawl: 0, report: 0, revisit: 0, purge: 0, seasons: 1 };
const SIZES = [4, 60, 10, 3, 30];
const COSTS = [2, 5, 120, 2, 20, 3, 60];

/** The `budget` and the `target` are percentages of the baseline's bill for the same traffic. */
export const PROFILES = {
  steady: { ...PLAIN, budget: 92, target: 86 },
  costly: { ...PLAIN, costs: COSTS, budget: 72, target: 64 },
  bulky: { ...PLAIN, sizes: SIZES, budget: 76, target: 68 },
  crawler: { ...PLAIN, crawl: 0.35, budget: 95, target: 89 },
  reports: { ...PLAIN, report: 0.8, budget: 80, target: 55 },
  seasons: { ...PLAIN, costs: COSTS, seasons: 5, budget: 90, target: 80 },
  expiring: { ...PLAIN, costs: COSTS, ttls: [4, 10_000, 15], budget: 94, target: 89 },
  sessions: { ...PLAIN, revisit: 0.6, budget: 115, target: 103 },
  mixed: {
    ...PLAIN,
    sizes: SIZES,
    costs: COSTS,
    ttls: [10_000, 30, 1500],
    crawl: 0.1,
    revisit: 0.15,
    purge: 0.02,
    seasons: 2,
    budget: 88,
    target: 81,
  },
};

/**
 * Draws a day's traffic, with `random()` giving numbers from 0 up to 1. An event is an index into `pages`, and says
 * whether that page is requested or purged. An event's position is its time.
 */
export function generate(profile: typeof PLAIN, random: () => number): Traffic {
  const pages: Page[] = [];
  const indexes = new Map<string, number>();
  const events: Traffic["events"] = [];

  function page(group: string, rank: number): number {
    const name = `${group}/${rank}`;
    const known = indexes.get(name);
    if (known !== undefined) return known;
    const inTurn = (values: number[]) => values[rank % values.length] ?? 0;
    const key = `${Math.floor(random() * 1e9).toString(36)}-${pages.length}`;
    indexes.set(name, pages.length);
    return pages.push({ key, size: inTurn(profile.sizes), cost: inTurn(profile.costs), ttl: inTurn(profile.ttls) }) - 1;
  }

  let reportRows = 0;
  for (let now = 0; now < REQUESTS; now++) {
    const season = Math.floor((now * profile.seasons) / REQUESTS);
    const popular = () => page(`season-${season}`, Math.floor(3 * (1 + CATALOGUE / 3) ** random() - 3));
    const next = () => {
      if (random() < profile.crawl) return page("archive", now);
      if (random() < profile.report) return page("report", reportRows++ % 70);
      if (random() < profile.revisit) return page("visitor", Math.floor(now / 12 + random() * 16));
      return popular();
    };
    const purge = random() < profile.purge;
    events.push({ index: purge ? popular() : next(), purge });
  }
  return { pages, events };
}
