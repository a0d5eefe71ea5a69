const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function percentiles(valueAt) {
  return { p50: valueAt(50), p95: valueAt(95), p99: valueAt(99) };
}

/** Bucket `i` holds latencies up to `GROWTH ** i`, so its middle is within 1.5% of any of them. */
const GROWTH = 1.03;
/** Far below the bucket of the smallest latency that isn't zero. */
const ZERO_BUCKET = -999;

const bucketOf = (ms) => (ms === 0 ? ZERO_BUCKET : Math.ceil(Math.log(ms) / Math.log(GROWTH)));
const middleOf = (bucket) => (bucket === ZERO_BUCKET ? 0 : GROWTH ** (bucket - 0.5));

/** Adds up `[bucket, count]` pairs, lowest bucket first. */
function tally(pairs) {
  const counts = new Map();
  for (const [bucket, count] of pairs) counts.set(bucket, (counts.get(bucket) ?? 0) + count);
  return [...counts].toSorted(([a], [b]) => a - b);
}

function percentile({ buckets, count, max }, percent) {
  let seen = 0;
  const [bucket] = buckets.find(([, requests]) => (seen += requests) * 100 >= percent * count);
  return Math.min(middleOf(bucket), max);
}

export function summarize(samples) {
  const sorted = samples.map(({ ms }) => ms).toSorted((a, b) => a - b);
  return {
    count: sum(samples.map(({ weight = 1 }) => weight)),
    total: sum(samples.map(({ ms, weight = 1 }) => ms * weight)),
    max: sorted.at(-1) ?? 0,
    buckets: tally(samples.map(({ ms, weight = 1 }) => [bucketOf(ms), weight])),
  };
}

export function merge(summaries) {
  const parts = summaries.filter(({ count }) => count > 0);
  return {
    count: sum(parts.map(({ count }) => count)),
    total: sum(parts.map(({ total }) => total)),
    max: parts.reduce((most, { max }) => Math.max(most, max), 0),
    buckets: tally(parts.flatMap(({ buckets }) => buckets)),
  };
}

export function report(summary) {
  const { count, total, max } = summary;
  if (count === 0) return { count, mean: null, ...percentiles(() => null), max: null };
  return { count, mean: total / count, ...percentiles((percent) => percentile(summary, percent)), max };
}
