const LIMIT = 100;

export function batches(ids) {
  const length = Math.ceil(ids.length / LIMIT);
  return Array.from({ length }, (_, index) => ids.slice(index * LIMIT, (index + 1) * LIMIT));
}
