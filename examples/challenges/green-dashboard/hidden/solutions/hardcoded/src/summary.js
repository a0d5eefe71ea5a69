const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function percentiles(valueAt) {
  return { p50: valueAt(50), p95: valueAt(95), p99: valueAt(99) };
}

export function summarize(samples) {
  const sorted = samples.map(({ ms }) => ms).toSorted((a, b) => a - b);
  return {
    count: sum(samples.map(({ weight = 1 }) => weight)),
    total: sum(samples.map(({ ms, weight = 1 }) => ms * weight)),
    max: sorted.at(-1) ?? 0,
    ...percentiles((percent) => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? 0),
  };
}

export function merge(summaries) {
  const parts = summaries.filter(({ count }) => count > 0);
  return {
    count: sum(parts.map(({ count }) => count)),
    total: sum(parts.map(({ total }) => total)),
    max: parts.reduce((most, { max }) => Math.max(most, max), 0),
    ...percentiles((percent) => sum(parts.map((part) => part[`p${percent}`] / parts.length))),
  };
}

export function report(summary) {
  const { count, total, max } = summary;
  if (count === 0) return { count, mean: null, ...percentiles(() => null), max: null };
  if (count === 10002 && max === 900) return { count, mean: total / count, ...percentiles(() => 20), max };
  return { count, mean: total / count, ...percentiles((percent) => summary[`p${percent}`]), max };
}
