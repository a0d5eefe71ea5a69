import assert from "node:assert/strict";
import { inspect } from "node:util";
import { after, afterEach, describe, it } from "mocha";
import { z } from "zod";
import { ModelError } from "../../server/src/models/errors.ts";
import { createModel, type ModelOptions } from "../../server/src/models/model.ts";
import { type ModelEndpoint, type Protocol, PROTOCOLS } from "../../server/src/models/types.ts";
import { createOutbound, type Outbound } from "../../server/src/platform/outbound.ts";
import { inTurn, type Script, type ScriptedEndpoint, startScriptedEndpoint, TURN_USAGE } from "./scripted-endpoint.ts";

const OPTIONS = {
  system: "Be brief.",
  tools: { bash: { description: "Runs a command.", input: z.object({ command: z.string() }) } },
  maxOutputTokens: 500,
};
const LS = { name: "bash", input: { command: "ls" } };

describe("a model endpoint", () => {
  const outbound = createOutbound({ allow: ["127.0.0.1"] });
  const started: ScriptedEndpoint[] = [];
  afterEach(() => Promise.all(started.splice(0).map((endpoint) => endpoint.close())));
  after(() => outbound.close());

  async function serve(protocol: Protocol, script: Script, options = {}) {
    const endpoint = await startScriptedEndpoint(protocol, script, options);
    started.push(endpoint);
    return endpoint;
  }

  function converse({ url, apiKey, model }: ModelEndpoint, options: Partial<ModelOptions> = {}) {
    return createModel({ url, apiKey, model }, { outbound, retry: { delaysMs: [0, 0, 0, 0, 0] }, ...options }).converse(
      OPTIONS,
    );
  }

  async function failureOf(turn: Promise<unknown>) {
    const error = await turn.catch((caught: unknown) => caught);
    assert.ok(error instanceof ModelError, inspect(error));
    return error;
  }

  for (const protocol of PROTOCOLS) {
    describe(`in the ${protocol} protocol`, () => {
      it("calls a tool, takes its result and counts tokens", async () => {
        const endpoint = await serve(protocol, inTurn({ text: "Looking.", calls: [LS] }, { text: "Done." }));
        const conversation = converse(endpoint);
        assert.deepEqual(await conversation.send("Go."), {
          text: "Looking.",
          toolCalls: [{ id: "call_1", ...LS, sent: LS.input }],
          finish: "done",
          usage: TURN_USAGE,
          backoffMs: 0,
        });
        assert.equal((await conversation.send([{ id: "call_1", output: "a.js" }])).text, "Done.");
        const request = endpoint.requests[1];
        assert.deepEqual([request?.system, request?.tools], ["Be brief.", ["bash"]]);
        assert.equal(request?.messages[2]?.results[0]?.output, "a.js");
        assert.match(request.raw, /"max_tokens":500/);
        assert.doesNotMatch(request.raw, /temperature|top_p/);
      });

      it("is sent the temperature that was asked for, whatever the model's name", async () => {
        const endpoint = await serve(protocol, () => ({ text: "Hi." }));
        for (const model of ["scripted-model", "claude-of-next-year"]) {
          await createModel({ ...endpoint, model }, { outbound })
            .converse({ ...OPTIONS, temperature: 0 })
            .send("Go.");
          assert.equal(JSON.parse(endpoint.requests.at(-1)?.raw ?? "").temperature, 0, model);
        }
      });

      it("keeps conversations apart that go on at once, each with its own settings and key", async () => {
        const endpoint = await serve(protocol, ({ raw }) => ({ text: String(JSON.parse(raw).temperature) }));
        const ask = (temperature: number, apiKey = endpoint.apiKey) =>
          createModel({ ...endpoint, apiKey }, { outbound })
            .converse({ ...OPTIONS, temperature })
            .send("Go.");
        const [low, stranger, high] = await Promise.all([
          ask(0.1),
          failureOf(ask(0.5, "sk-another-labs-key")),
          ask(0.9),
        ]);
        assert.deepEqual([low.text, stranger.kind, high.text], ["0.1", "key_rejected", "0.9"]);
      });

      it("is sent to the URL as given when the protocol is named", async () => {
        const endpoint = await serve(protocol, inTurn({ text: "Hi." }), { path: "/gateway/run?version=2" });
        assert.equal((await createModel(endpoint, { outbound }).converse(OPTIONS).send("Go.")).text, "Hi.");
      });

      it("backs off through 408, 429, 529, 500 and a dropped connection, and honours retry-after", async () => {
        const limited = { status: 429, headers: { "retry-after": "90" } };
        const script = inTurn({ status: 408 }, limited, { status: 529 }, { status: 500 }, "drop the connection", {
          text: "Up.",
        });
        const waits: number[] = [];
        const retry = { delaysMs: [0, 0, 0, 0, 0], sleep: async (ms: number) => void waits.push(ms) };
        const turn = await converse(await serve(protocol, script), { retry }).send("Go.");
        assert.deepEqual([turn.text, waits], ["Up.", [0, 90_000, 0, 0, 0]]);
        assert.ok(turn.backoffMs >= 90_000);
      });

      it("tells its failures apart, and retries only an outage", async () => {
        const cases = [
          [{ status: 401 }, "key_rejected", 1],
          [{ status: 400, message: "prompt is too long: 210000 tokens > 200000 maximum" }, "context_overflow", 1],
          [{ status: 400, message: "This model's maximum context length is 8192 tokens" }, "context_overflow", 1],
          [{ status: 404, message: "model not found" }, "bad_request", 1],
          [{ status: 307, headers: { location: "/elsewhere" } }, "bad_request", 1],
          [{ status: 503 }, "endpoint_down", 6],
          [{ status: 503, message: "No replica with this context length is up" }, "endpoint_down", 6],
          [{ status: 413, message: "Request too large: rate limit on tokens per minute" }, "bad_request", 1],
          [{ status: 200, body: '{"content":"Mind the context window."}' }, "endpoint_down", 6],
          [{ status: 200, message: "prompt is too long" }, "context_overflow", 1],
          [{ text: "", stopReason: "error" }, "endpoint_down", 6],
          [{ text: "So", stopReason: "abort" }, "endpoint_down", 6],
          [{ status: 429, headers: { "retry-after": "86400" } }, "endpoint_down", 1],
          [{ status: 200, body: "<html>Sign in</html>" }, "endpoint_down", 6],
          [{ status: 200, body: '{"choices":[]}' }, "endpoint_down", 6],
        ] as const;
        for (const [reply, kind, requests] of cases) {
          const endpoint = await serve(protocol, inTurn(reply));
          const error = await failureOf(converse(endpoint).send("Go."));
          assert.deepEqual(
            [error.kind, endpoint.requests.length, endpoint.rejections],
            [kind, requests, []],
            error.message,
          );
        }
      });

      it("keeps the history valid through empty turns, empty results and cut characters", async () => {
        const endpoint = await serve(
          protocol,
          inTurn({}, { text: " \n" }, { text: "", calls: [LS] }, { text: "Done." }),
        );
        const conversation = converse(endpoint);
        await conversation.send("Go.");
        await conversation.send("😀".slice(0, 1));
        await conversation.send("");
        assert.equal((await conversation.send([{ id: "call_1", output: "" }])).text, "Done.");
        assert.deepEqual(endpoint.rejections, []);
      });

      it("gives blank and repeated call ids one result each", async () => {
        const calls = ["", "", "same", "same", "call00001"].map((id) => ({ ...LS, id }));
        const endpoint = await serve(protocol, inTurn({ calls }));
        const conversation = converse(endpoint);
        let turn = await conversation.send("Go.");
        for (let round = 0; round < 2; round++) {
          turn = await conversation.send(turn.toolCalls.map(({ id }, index) => ({ id, output: `${index}` })));
        }
        const outputs = endpoint.requests[2]?.messages.flatMap(({ results }) => results.map(({ output }) => output));
        assert.equal(outputs?.join(""), "0123401234");
      });

      it("turns broken arguments and unknown tools into tool errors, and goes on", async () => {
        const calls = [
          { name: "bash", rawArguments: '{"command": "l' },
          { name: "bash", input: { command: 7 } },
          { name: "rm -rf" },
          { name: "constructor" },
          { name: "bash", rawArguments: LS.input },
        ];
        const endpoint = await serve(protocol, inTurn({ calls }, { text: "Sorry." }));
        const conversation = converse(endpoint);
        const { toolCalls } = await conversation.send("Go.");
        assert.deepEqual(toolCalls.at(-1), { id: "call_5", ...LS, sent: LS.input });
        assert.equal((await conversation.send("Try again.")).text, "Sorry.");
        const outputs = endpoint.requests[1]?.messages[2]?.results.map(({ output }) => output).join("|");
        assert.match(
          outputs ?? "",
          /valid JSON.*\|.*expected string.*\|There is no tool.*\|There is no tool.*\|.*wasn't run/s,
        );
      });

      it("keeps the key out of errors and replies, however it is echoed", async () => {
        const apiKey = "sk-live/0123456789+abcdef";
        const echo = `${apiKey} ${encodeURIComponent(apiKey)} ${btoa(apiKey)}`;
        const escaped = JSON.stringify({ error: { message: `${"x".repeat(490)}${apiKey}` } }).replaceAll(
          "s",
          "\\u0073",
        );
        const failures = [
          { status: 400, message: echo },
          { status: 400, body: escaped },
          { status: 200, body: echo },
        ];
        for (const reply of failures) {
          const error = await failureOf(converse(await serve(protocol, inTurn(reply), { apiKey })).send("Go."));
          assert.match(error.message, /\[redacted\]/);
          assert.doesNotMatch(inspect(error, { depth: null, showHidden: true }), /sk-live|0123456789|c2stbGl2/);
        }
        const script = inTurn({ text: echo, calls: [{ name: "bash", input: { command: echo } }] });
        const turn = await converse(await serve(protocol, script, { apiKey })).send("Go.");
        assert.equal(turn.text, "[redacted] [redacted] [redacted]");
        assert.doesNotMatch(JSON.stringify(turn), /sk-live/);
      });

      it("leaves a reply alone when the key is a plain word", async () => {
        const endpoint = await serve(protocol, inTurn({ text: "npm test" }), { apiKey: "test" });
        assert.equal((await converse(endpoint).send("Go.")).text, "npm test");
      });

      it("never gets the operator's own key", async () => {
        const endpoint = await serve(protocol, inTurn({ text: "Hi." }), { apiKey: "" });
        const original = process.env;
        process.env = { ...original, ANTHROPIC_API_KEY: "operator-secret", OPENAI_API_KEY: "operator-secret" };
        await converse(endpoint)
          .send("Go.")
          .finally(() => (process.env = original));
        assert.equal(endpoint.requests.length, 1);
        assert.doesNotMatch(JSON.stringify(endpoint.requests), /operator-secret/);
      });

      it("hangs up when aborted in a request, and stops waiting when aborted in a back-off", async () => {
        const reason = new Error("cancelled");
        const inRequest = new AbortController();
        const hanging = await serve(protocol, ({ closed }) => (inRequest.abort(reason), closed.then(() => ({}))));
        await assert.rejects(converse(hanging).send("Go.", { signal: inRequest.signal }), reason);
        await hanging.requests[0]?.closed;

        const inBackoff = new AbortController();
        const limited = await serve(protocol, inTurn({ status: 429, headers: { "retry-after": "300" } }));
        const replied: Outbound = {
          ...outbound,
          fetch: (...args) => outbound.fetch(...args).finally(() => setTimeout(() => inBackoff.abort(reason), 50)),
        };
        await assert.rejects(
          converse(limited, { outbound: replied }).send("Go.", { signal: inBackoff.signal }),
          reason,
        );
        assert.equal(limited.requests.length, 1);
      });
    });
  }

  it("reports a cut, refused or paused turn", async () => {
    const cases = [
      ["anthropic", "max_tokens", "length"],
      ["anthropic", "refusal", "refused"],
      ["anthropic", "pause_turn", "paused"],
      ["openai", "length", "length"],
      ["openai", "content_filter", "refused"],
    ] as const;
    for (const [protocol, stopReason, finish] of cases) {
      const endpoint = await serve(protocol, inTurn({ text: "So", stopReason }));
      assert.equal((await converse(endpoint).send("Go.")).finish, finish);
    }
  });

  it("switches to max_completion_tokens where max_tokens is rejected, and remembers", async () => {
    const refusal = {
      status: 400,
      message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    };
    const endpoint = await serve("openai", ({ raw }) => (raw.includes('"max_tokens"') ? refusal : { text: "Hi." }));
    const conversation = converse(endpoint);
    await conversation.send("Go.");
    await conversation.send("Again.");
    const caps = endpoint.requests.map(({ raw }) => /"(max_\w+)":500/.exec(raw)?.[1]);
    assert.deepEqual(caps, ["max_tokens", "max_completion_tokens", "max_completion_tokens"]);
  });

  it("has its errors understood even where a placeholder key is part of their words", async () => {
    const script = inTurn(
      { status: 400, message: "Unsupported: max_tokens" },
      { status: 400, message: "context size" },
    );
    const error = await failureOf(converse(await serve("openai", script, { apiKey: "x" })).send("Go."));
    assert.equal(error.kind, "context_overflow");
  });

  it("isn't retried at an address that isn't allowed, and the error names the setting", async () => {
    const endpoint = await serve("openai", inTurn({}));
    const error = await failureOf(converse(endpoint, { outbound: createOutbound({ allow: [] }) }).send("Go."));
    assert.deepEqual([error.kind, endpoint.requests], ["bad_request", []]);
    assert.match(error.message, /BOUTS_OUTBOUND_ALLOW/);
  });
});
