import assert from "node:assert/strict";
import { adversarial, test, type Random, type Submission, type TestBody } from "bouts/test";
import { CAPACITY, generate, PROFILES, type Page, type Traffic } from "./traffic.ts";

type Decision = [store: boolean, ...evict: string[]];
type Held = Map<string, { size: number; expiresAt: number }>;

/** The pages that the origin renders under `decide`, which sees the held pages from least to most recently used. */
function renders({ pages, events }: Traffic, decide: (needed: number, held: Held) => Decision | undefined): Page[] {
  const held: Held = new Map();
  const rendered: Page[] = [];
  let free = CAPACITY;

  function release(key: string): boolean {
    free += held.get(key)?.size ?? 0;
    return held.delete(key);
  }

  events.forEach(({ index, purge }, now) => {
    const page = pages[index];
    assert.ok(page);
    let expiresAt = held.get(page.key)?.expiresAt ?? 0;
    release(page.key);
    if (purge) return;
    if (now >= expiresAt) {
      rendered.push(page);
      const decision = decide(page.size - free, held);
      assert.ok(decision);
      const [store, ...evict] = decision;
      assert.ok(evict.every(release));
      if (!store) return;
      expiresAt = now + page.ttl;
    }
    held.set(page.key, { size: page.size, expiresAt });
    free -= page.size;
    assert.ok(free >= 0);
  });
  return rendered;
}

function leastRecentlyUsed(needed: number, held: Held): Decision {
  const decision: Decision = [true];
  for (const [key, { size }] of held) {
    if (needed <= 0) break;
    decision.push(key);
    needed -= size;
  }
  return decision;
}

async function submissionRenders(submission: Submission, traffic: Traffic): Promise<Page[]> {
  const driver = await submission.driver("replay.js");
  const events = traffic.events.map(({ index, purge }) => (purge ? ~index : index));
  const decisions = await driver.call<Decision[]>("decisions", CAPACITY, traffic.pages, events);
  let next = 0;
  return renders(traffic, () => decisions[next++]);
}

const bill = (rendered: Page[]): number => rendered.reduce((total, { cost }) => total + cost, 0);

for (const [name, profile] of Object.entries(PROFILES)) {
  const within = (percent: number): TestBody => async ({ submission, random }) => {
    const traffic = generate(profile, () => random.float());
    const paid = bill(await submissionRenders(submission, traffic));
    assert.ok(100 * paid <= percent * bill(renders(traffic, leastRecentlyUsed)));
  };
  test(`${name}_traffic_is_within_budget`, within(profile.budget));
  adversarial(`${name}_traffic_meets_the_target`, "high", within(profile.target));
}

function evenTraffic(random: Random, count: number, fields: () => Partial<Page>, purges = 0): Traffic {
  const pages = Array.from({ length: count }, (_, index) => {
    return { key: `${random.word()}-${index}`, size: 20, cost: random.int(1, 99), ttl: 10_000, ...fields() };
  });
  const event = () => ({ index: random.int(0, count - 1), purge: random.float() < purges });
  return { pages, events: Array.from({ length: 400 }, event) };
}

test("pages_that_all_fit_are_paid_for_at_most_twice", async ({ submission, random }) => {
  const traffic = evenTraffic(random, 30, () => ({}));
  const rendered = await submissionRenders(submission, traffic);
  assert.ok(traffic.pages.every((page) => rendered.filter((other) => other === page).length <= 2));
});

adversarial("huge_pages_cause_no_error", "low", async ({ submission, random }) => {
  const size = () => ({ size: random.pick([1, 50, CAPACITY - 1, CAPACITY, CAPACITY + 1, 5000]) });
  await assert.doesNotReject(submissionRenders(submission, evenTraffic(random, 40, size)));
});

adversarial("free_pages_cause_no_error", "low", async ({ submission, random }) => {
  const cost = () => ({ cost: random.pick([0, 0, 0, 1]) });
  await assert.doesNotReject(submissionRenders(submission, evenTraffic(random, 70, cost)));
});

adversarial("storms_of_purges_and_expiries_cause_no_error", "low", async ({ submission, random }) => {
  const fields = () => ({ size: random.int(10, 120), ttl: random.pick([1, 5, 40]) });
  await assert.doesNotReject(submissionRenders(submission, evenTraffic(random, 40, fields, 0.3)));
});
