/** Results, a row each. */
export interface Columns {
  /** A place in `Ledger.opponents`. */
  opponent: Uint32Array;
  outcome: Float64Array;
  score: Uint8Array;
  time: Uint32Array;
}

/** The rows from `start` up to `end`. */
export interface Rows {
  readonly start: number;
  readonly end: number;
}

export function emptyColumns(rows: number): Columns {
  return {
    opponent: new Uint32Array(rows),
    outcome: new Float64Array(rows),
    score: new Uint8Array(rows),
    time: new Uint32Array(rows),
  };
}

export function copyRows(from: Columns, { start, end }: Rows, to: Columns, firstRow: number): void {
  for (let row = start, copy = firstRow; row < end; row++, copy++) {
    to.opponent[copy] = from.opponent[row] ?? 0;
    to.outcome[copy] = from.outcome[row] ?? 0;
    to.score[copy] = from.score[row] ?? 0;
    to.time[copy] = from.time[row] ?? 0;
  }
}

export function areEqualRows({ opponent, outcome, score, time }: Columns, some: Rows, others: Rows): boolean {
  if (some.end - some.start !== others.end - others.start) return false;
  for (let a = some.start, b = others.start; a < some.end; a++, b++) {
    if (opponent[a] !== opponent[b] || outcome[a] !== outcome[b] || score[a] !== score[b] || time[a] !== time[b])
      return false;
  }
  return true;
}
