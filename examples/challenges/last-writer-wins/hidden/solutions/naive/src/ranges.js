/** The parts that a Range header asks for, or undefined for the whole document. */
export function selectRanges(header, length) {
  const suffix = /bytes=-(\d+)/.exec(header ?? "");
  if (suffix) return [{ first: length - Number(suffix[1]), last: length - 1 }];
  const match = /bytes=(\d+)-(\d*)/.exec(header ?? "");
  if (!match) return undefined;
  return [{ first: Number(match[1]), last: Number(match[2]) || length - 1 }];
}
