import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, it } from "mocha";
import { useArena } from "../arena.ts";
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

describe("the example agent", () => {
  const arena = useArena();

  it("plays a challenge to its end", async () => {
    await arena.publish();
    const { key, bouts: client } = await arena.user();
    const env = { ...process.env, BOUTS_URL: arena.url, BOUTS_API_KEY: key };
    const { stdout } = await promisify(execFile)(process.execPath, ["--import=tsx", "examples/agents/first-agent.ts"], {
      env,
    });
    const [attempt] = (await client.attempts.list()).attempts;
    assert.deepEqual([attempt?.close_reason, attempt?.iterations.length], ["finished", 2]);
    assert.ok(stdout.endsWith(`iteration 2: ${attempt?.final_score}\n`), stdout);
  });
});
