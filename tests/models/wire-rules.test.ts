import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { readRequest } from "./wire-rules.ts";

const body = (...messages: object[]) => JSON.stringify({ model: "m", max_tokens: 1, messages });

describe("the scripted endpoint's rules", () => {
  it("reject the histories that the Anthropic API rejects", () => {
    const user = (...content: object[]) => ({ role: "user", content });
    const hello = user({ type: "text", text: "Hello" });
    const call = (id: string) => ({ role: "assistant", content: [{ type: "tool_use", id, name: "bash", input: {} }] });
    const result = (id: string) => user({ type: "tool_result", tool_use_id: id, content: "ok" });
    assert.equal(readRequest("anthropic", body(hello, call("a"), result("a"))).messages.length, 3);
    for (const [history, reason] of [
      [[user({ type: "text", text: " " })], /non-whitespace/],
      [[user({ type: "text", text: "\ud83d" })], /surrogate/],
      [[hello, { role: "assistant", content: [] }, hello], /Too small/],
      [[hello, call(""), result("")], /pattern/],
      [[hello, call("a"), hello], /exactly one result/],
      [[hello, call("a"), result("a"), call("a"), result("a")], /unique/],
    ] as const) {
      assert.throws(() => readRequest("anthropic", body(...history)), reason);
    }
  });

  it("reject the histories that the OpenAI API rejects", () => {
    const hello = { role: "user", content: "Hello" };
    const call = (text: string) => ({
      role: "assistant",
      tool_calls: [{ id: "a", type: "function", function: { name: "bash", arguments: text } }],
    });
    const result = { role: "tool", tool_call_id: "a", content: "ok" };
    assert.equal(readRequest("openai", body(hello, call("{}"), result)).messages.length, 3);
    for (const [history, reason] of [
      [[hello, { role: "assistant", content: null }, hello], /content or tool_calls/],
      [[hello, call("{"), result], /must be JSON/],
      [[hello, call("{}")], /exactly one result/],
      [[hello, result], /exactly one result/],
    ] as const) {
      assert.throws(() => readRequest("openai", body(...history)), reason);
    }
  });
});
