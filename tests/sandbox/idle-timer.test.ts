import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, it } from "mocha";
import { afterIdling } from "../../server/src/sandbox/idle-timer.ts";

describe("the timeout for a sandbox's start", () => {
  it("leaves out the time that the server was busy, and then does run out", async () => {
    const order: string[] = [];
    const ranOut = Promise.withResolvers<void>();
    afterIdling(400, () => (order.push("ran out"), ranOut.resolve()));
    afterIdling(10, () => order.push("cancelled"))();
    for (const end = performance.now() + 450; performance.now() < end;);
    await sleep(1);
    order.push("no longer busy");
    await ranOut.promise;
    assert.deepEqual(order, ["no longer busy", "ran out"]);
  });
});
