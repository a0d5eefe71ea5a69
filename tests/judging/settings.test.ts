import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { judgeModelsFrom } from "../../server/src/judging/settings.ts";
import { InputError } from "../../server/src/platform/errors.ts";

const SHARED = {
  BOUTS_JUDGE_URL: "https://models.test/v1/messages",
  BOUTS_JUDGE_MODEL: "large",
  BOUTS_JUDGE_API_KEY: "shared-secret\r\n",
};
const ENDPOINT = { url: SHARED.BOUTS_JUDGE_URL, model: "large", apiKey: "shared-secret", protocol: "anthropic" };
const LOCAL_URL = "http://127.0.0.1:8080/v1/chat/completions";

describe("judge settings", () => {
  it("leave every judge on rules by default, whatever other keys the host has", () => {
    assert.deepEqual(judgeModelsFrom({ ANTHROPIC_API_KEY: "other", BOUTS_JUDGE_URL: " " }), {});
  });

  it("share one endpoint, and let a judge choose its own model", () => {
    assert.deepEqual(judgeModelsFrom({ ...SHARED, BOUTS_JUDGE_PROCESS_MODEL: "small" }), {
      process: { ...ENDPOINT, model: "small" },
      strategy: ENDPOINT,
      integrity: ENDPOINT,
    });
  });

  it("put only the judges that have a model on it", () => {
    const env = { ...SHARED, BOUTS_JUDGE_MODEL: "", BOUTS_JUDGE_STRATEGY_MODEL: "large" };
    assert.deepEqual(judgeModelsFrom(env), { strategy: ENDPOINT });
  });

  it("never send the shared key or protocol to another URL", () => {
    const { process } = judgeModelsFrom({
      ...SHARED,
      BOUTS_JUDGE_PROTOCOL: "Anthropic",
      BOUTS_JUDGE_PROCESS_URL: LOCAL_URL,
    });
    assert.deepEqual(process, { url: LOCAL_URL, model: "large", apiKey: "", protocol: "openai" });
  });

  it("name the setting that is wrong, and never show a key", () => {
    for (const [env, message] of [
      [{ ...SHARED, BOUTS_JUDGE_URL: "models.test" }, /^BOUTS_JUDGE_URL must start with http/],
      [{ ...SHARED, BOUTS_JUDGE_PROCESS_URL: "https://models.test/v1" }, /full URL.*BOUTS_JUDGE_PROCESS_PROTOCOL/],
      [{ ...SHARED, BOUTS_JUDGE_PROTOCOL: "grpc" }, /^BOUTS_JUDGE_PROTOCOL must be anthropic or openai/],
      [{ ...SHARED, BOUTS_JUDGE_API_KEY: "Bearer shared-secret" }, /^BOUTS_JUDGE_API_KEY holds a space/],
      [{ ...SHARED, BOUTS_JUDGE_KEY: "shared-secret" }, /^BOUTS_JUDGE_KEY isn't a setting/],
      [{ BOUTS_JUDGE_URL: LOCAL_URL }, /^BOUTS_JUDGE_URL is set, but no judge has a model/],
      [{ BOUTS_JUDGE_STRATEGY_MODEL: "large" }, /BOUTS_JUDGE_STRATEGY_URL or BOUTS_JUDGE_URL must be/],
    ] as const) {
      assert.throws(() => judgeModelsFrom(env), { constructor: InputError, message });
      assert.throws(() => judgeModelsFrom(env), { message: /^(?!.*shared-secret)/ });
    }
  });
});
