import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { LineSplitter } from "../../server/src/grading/wire/lines.ts";
import { decode, encode } from "../../server/src/grading/wire/values.ts";

const SEEDED = { seed: 7, numRuns: 500 };
const none = () => undefined;

describe("the wire format", () => {
  it("brings every value back as it was", () => {
    const key = fc.oneof(fc.string(), fc.constant("__proto__"), fc.constant("then"));
    const values = fc.anything({ key, withBigInt: true, withMap: true, withSet: true, withUnicodeString: true });
    fc.assert(
      fc.property(fc.oneof(values, fc.uint8Array(), fc.date({ noInvalidDate: true })), (value) => {
        assert.deepEqual(decode(JSON.parse(JSON.stringify(encode(value, none))), none), value);
      }),
      SEEDED,
    );
  });

  it("refuses unknown tags and deep values", () => {
    assert.throws(() => decode(["function", "x"], none), /unknown tag/);
    assert.throws(() => decode(JSON.parse(`${'{"a":'.repeat(300)}1${"}".repeat(300)}`), none), /nested/);
  });

  it("finds the same lines however a stream is cut", () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[a\n]*$/)), (chunks) => {
        const splitter = new LineSplitter();
        const lines = chunks.flatMap((chunk) => splitter.split(Buffer.from(chunk))).map(String);
        assert.deepEqual(lines, [...(chunks.join("").match(/a*\n/g) ?? [])]);
      }),
      SEEDED,
    );
  });
});
