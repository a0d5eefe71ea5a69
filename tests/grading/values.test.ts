import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { LineSplitter } from "../../server/src/grading/wire/lines.ts";
import { decode, encode } from "../../server/src/grading/wire/values.ts";
import { assertAllPass, existingSuite, fixtures, useGrader } from "./arena.ts";

const SEEDED = { seed: 7, numRuns: 500 };
const none = () => undefined;

describe("the wire format", () => {
  it("brings every value back as it was", async () => {
    const key = fc.oneof(fc.string(), fc.constant("__proto__"), fc.constant("then"));
    const values = fc.anything({ key, withBigInt: true, withMap: true, withSet: true, withUnicodeString: true });
    await fc.assert(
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

  it("finds the same lines however a stream is cut", async () => {
    await fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[a\n]*$/)), (chunks) => {
        const splitter = new LineSplitter();
        const lines = chunks.flatMap((chunk) => splitter.split(Buffer.from(chunk))).map(String);
        assert.deepEqual(lines, [...(chunks.join("").match(/a*\n/g) ?? [])]);
      }),
      SEEDED,
    );
  });
});

/** Python source for values of each kind that crosses as data. */
const { value: pythonLiterals } = fc.letrec<{ value: string }>((tie) => {
  const text = fc.array(fc.nat(0x10ffff), { maxLength: 5 }).map((points) => `"".join(map(chr, [${points.join()}]))`);
  const key = fc.oneof(
    text,
    fc.constantFrom("None", "True", "'__proto__'", "'ref'", "date(2024, 2, 29)", "Decimal('1.10')", "timedelta(-1, 5)"),
    fc.bigInt().map(String),
    fc.integer().map(String),
    fc.double({ noNaN: true }).map((number) => `float("${number}")`),
    fc.uint8Array().map((bytes) => `bytes([${bytes.join()}])`),
  );
  const many = (items: fc.Arbitrary<string>, ...kinds: string[]) =>
    fc
      .tuple(fc.constantFrom(...kinds), fc.array(items, { maxLength: 3 }))
      .map(([kind, all]) => `${kind}([${all.join()}])`);
  const pair = fc.tuple(key, tie("value")).map((both) => `(${both.join()})`);
  const leaf = fc.oneof(key, fc.constantFrom("float('nan')", "-0.0", "bytearray(b'a')", "1j", "Fraction(1, 3)"));
  const containers = [many(tie("value"), "list", "tuple", "deque"), many(key, "set", "frozenset"), many(pair, "dict")];
  return { value: fc.oneof({ maxDepth: 3 }, leaf, ...containers) };
});

describe("Python's side of the wire format", () => {
  const { examine } = useGrader({ spares: 0 });

  it("brings a frozendict back as the dict that it equals", async () => {
    const suite = existingSuite(
      { file: "t.py", module: "m.py", entryPoints: ["f"] },
      "assert f() == {'a': [1]}\nassert f() != {'a': [2]}",
      { "m.py": "def f(): return {'a': [1]}" },
    );
    assertAllPass(await examine(suite, { "m.py": "def f(): return frozendict(a=[1])" }), 2);
  });

  it("carries every value to the submission and back as it was", async () => {
    const literals = await fc.sample(pythonLiterals, { ...SEEDED, numRuns: 150 });
    const suite = literals.map(
      (literal) => `sent = ${literal}\nassert describe(echo(sent)) == describe((sent, describe(sent)))`,
    );
    const files = fixtures("values");
    const hidden = existingSuite({ file: "t.py", module: "echo.py", entryPoints: ["echo"] }, suite.join("\n"), files);
    assertAllPass(await examine(hidden, files), literals.length);
  });
});
