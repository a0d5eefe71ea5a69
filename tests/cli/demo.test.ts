import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { bouts } from "../program.ts";

describe("bouts demo", () => {
  it("plays a partial fix and then a full one, and prints the rising scores", async () => {
    const { code, stdout, stderr } = await bouts(["demo"]);
    assert.equal(code, 0, stderr);
    const [partial = 0, full = 0] = Array.from(stdout.matchAll(/final score (\d+)/g), (match) => Number(match[1]));
    assert.ok(partial > 0 && full > partial, stdout);
    assert.match(stdout, /failed: \w+[^]*objective 100\n/);
  });
});
