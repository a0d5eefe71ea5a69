import assert from "node:assert/strict";
import { afterEach, describe, it } from "mocha";
import { createJudge } from "../../server/src/judging/judge.ts";
import { openJudges } from "../../server/src/judging/thread.ts";
import type { JudgeModels } from "../../server/src/judging/types.ts";
import { type Script, startScriptedEndpoint } from "../models/scripted-endpoint.ts";
import { evidence, GOOD_TELEMETRY, type Variation, WRITE_UP } from "./evidence.ts";
import { hostileSubmissions } from "./hostile-input.ts";
import { generousJudge } from "./scripted-judge.ts";

const LARGE: Variation = {
  edits: { "notes.txt": "é\n".repeat(50_000), "config/limits.json": null, "tests/wallet.test.js": "" },
  telemetry: GOOD_TELEMETRY,
};

describe("a server's judges", () => {
  const undos: (() => Promise<unknown>)[] = [];
  afterEach(() => Promise.all(undos.splice(0).map((undo) => undo())));

  function open(models: JudgeModels = {}) {
    const { judge, close } = openJudges(models);
    undos.push(close);
    return (variation: Variation) => {
      const { telemetry, ...rest } = evidence(variation);
      return judge({ ...rest, telemetryJson: JSON.stringify(telemetry) ?? null });
    };
  }

  async function modelsFor(script: Script): Promise<JudgeModels> {
    const { url, model, apiKey, close } = await startScriptedEndpoint("openai", script);
    undos.push(close);
    return { process: { url, model, apiKey }, integrity: { url, model, apiKey } };
  }

  it("let other work go on while they read large evidence, of whatever kind, and judge it as they would otherwise", async () => {
    const judge = open();
    const letsOthersRun = async (variation: Variation) => {
      let othersRan = false;
      // It waits for every promise that can settle without a pause. An immediate could lose a race with the thread's reply.
      queueMicrotask(() => process.nextTick(() => (othersRan = true)));
      const judgement = await judge(variation);
      const result = othersRan;
      assert.deepEqual(judgement, await createJudge()(evidence(variation)));
      return result;
    };
    for (const [name, variation] of Object.entries({ LARGE, ...hostileSubmissions(100_000) })) {
      assert.ok(await letsOthersRun(variation), name);
    }
    assert.equal(await letsOthersRun({ writeUp: WRITE_UP, telemetry: GOOD_TELEMETRY }), false);
  });

  it("ask their models about several large submissions at once", async () => {
    const waiting: (() => void)[] = [];
    const models = await modelsFor(async (request) => {
      // Two submissions make six requests: one for integrity, and two for process, each.
      await new Promise<void>((resolve) => {
        if (waiting.push(resolve) >= 6) for (const release of waiting) release();
      });
      return generousJudge(request);
    });
    const judge = open(models);
    const judgements = await Promise.all([judge(LARGE), judge(LARGE)]);
    const expected = await createJudge(models)(evidence(LARGE));
    assert.deepEqual([expected.process.form, expected.integrity.penaltyPoints], ["model", 20]);
    assert.deepEqual(judgements, [expected, expected]);
  });

  it("say which model failed on a large submission", async () => {
    const judge = open(await modelsFor(() => ({ status: 401, message: "bad key" })));
    await assert.rejects(judge(LARGE), /The (process|integrity) judge \(.+\) failed\. .*401/);
  });
});
