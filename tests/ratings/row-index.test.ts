import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { emptyColumns } from "../../server/src/ratings/columns.ts";
import { countRows, listRows, RowIndex } from "../../server/src/ratings/row-index.ts";

describe("the index of a ledger's rows", () => {
  it("counts and lists the rows that meet a condition, wherever a range begins and ends", async () => {
    const length = 200;
    const row = fc.integer({ min: 0, max: length });
    const marks = fc.oneof(
      fc.array(fc.boolean(), { minLength: length, maxLength: length }),
      fc.constant(Array.from({ length }, () => true)),
    );
    const holds = fc.property(marks, row, row, row, (meets, start, end, rowsAtFirst) => {
      const columns = emptyColumns(length);
      columns.opponent.set(meets.map(Number));
      const index = new RowIndex(columns);
      const conditions = [{ name: "second", opponent: (place: number) => place === 1 }];
      index.extend(conditions[0], length, 2, rowsAtFirst);
      const set = index.rowsMeeting(conditions, length, 2);
      const expected = [...meets.keys()].slice(start, end).filter((each) => meets[each]);
      const list = new Uint32Array(length);
      assert.deepEqual([...list.subarray(0, listRows(set, start, end, list))], expected);
      assert.equal(countRows(set, start, end), expected.length);
    });
    await fc.assert(holds, { seed: 7, numRuns: 1000 });
  });
});
