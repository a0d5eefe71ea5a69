import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { parseBody } from "../../server/src/http/body.ts";
import { parseAndHash, parseJson } from "../../server/src/http/json.ts";

function depthOf(value: unknown): number {
  return typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
}

function membersOf(value: unknown): number {
  const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
  return inner.reduce((count: number, item) => count + 1 + membersOf(item), 0);
}

describe("a request's JSON", () => {
  it("is refused when it is nested more than 64 deep, whatever brackets, quotes and backslashes its strings hold", async () => {
    const text = fc.string({ unit: fc.constantFrom('"', "\\", "[", "]", "{", "}", "é") });
    const layer = fc.record({ isList: fc.boolean(), key: text, before: fc.oneof(text, fc.array(text)) });
    const property = fc.property(fc.array(layer, { minLength: 61, maxLength: 66 }), text, (layers, core) => {
      const value = layers.reduce<unknown>(
        (inner, { isList, key, before }) => (isList ? [before, inner] : { before, [key]: inner }),
        core,
      );
      const parse = () => parseJson(Buffer.from(JSON.stringify(value)));
      if (depthOf(value) > 64) assert.throws(parse, { code: "json_too_deep" });
      else assert.deepEqual(parse(), value);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("may hold 200,000 items and fields and no more, however it is spaced", async () => {
    const property = fc.property(fc.jsonValue(), fc.constantFrom("", " ", "\t", "\r\n"), (value, indent) => {
      const paddedTo = (members: number) =>
        Buffer.from(`[${JSON.stringify(value, null, indent)}${",0".repeat(members - 1 - membersOf(value))}]`);
      assert.doesNotThrow(() => parseJson(paddedTo(200_000)));
      assert.throws(() => parseJson(paddedTo(200_001)), { status: 413, message: /more than 200000 items and fields/ });
    });
    await fc.assert(property, { seed: 1, numRuns: 25, examples: [[{ a: [], "[,": {}, b: [{}, ","] }, " "]] });
  });

  it("has the same value, or gets the same refusal, when it is large enough to be parsed on a thread", async () => {
    const property = fc.property(fc.oneof(fc.json({ stringUnit: "binary" }), fc.string()), async (json) => {
      const bytes = () => Buffer.from(json.padEnd(300_000));
      const [there, here] = await Promise.allSettled([parseBody(bytes()), Promise.try(parseAndHash, bytes())]);
      assert.deepEqual(there, here);
    });
    const examples: [string][] = [
      ['{"__proto__":{"a":-0},"\\ud800":"\\udfff"}'],
      ["[".repeat(65)],
      [`[${"0,".repeat(200_000)}0]`],
    ];
    await fc.assert(property, { seed: 1, numRuns: 30, examples });
  });

  it("is called malformed when a string never closes", () => {
    assert.throws(() => parseJson(Buffer.from(`["\\"${"[".repeat(100)}`)), { code: "malformed_json" });
  });
});
