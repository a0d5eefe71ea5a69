const MAX_SPECS = 16;

/** The parts that a Range header asks for, or undefined for the whole document. */
export function selectRanges(header, length) {
  const specs = /^bytes=(.*)$/i.exec(header ?? "")?.[1].split(",");
  if (!specs || specs.length > MAX_SPECS) return undefined;
  const ranges = specs.map((spec) => parseSpec(spec.trim(), length));
  if (ranges.includes(undefined)) return undefined;
  return join(ranges.filter(({ first, last }) => first <= last));
}

function parseSpec(spec, length) {
  const [, from, to] = /^(\d*)-(\d*)$/.exec(spec) ?? [];
  if (!from && !to) return undefined;
  if (!from) return { first: Math.max(0, length - Number(to)), last: length - 1 };
  if (to && BigInt(to) < BigInt(from)) return undefined;
  return { first: Number(from), last: Math.min(to ? Number(to) : Infinity, length - 1) };
}

function join(ranges) {
  const joined = [];
  for (const range of ranges.toSorted((a, b) => a.first - b.first)) {
    const previous = joined.at(-1);
    if (previous && range.first <= previous.last + 1) previous.last = Math.max(previous.last, range.last);
    else joined.push(range);
  }
  return joined;
}
