import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { text as readText } from "node:stream/consumers";
import { z } from "zod";
import type { ModelEndpoint, Protocol } from "../../server/src/models/types.ts";
import { messageOf } from "../../server/src/platform/errors.ts";
import { type ModelRequest, readRequest } from "./wire-rules.ts";

export interface ReceivedRequest extends ModelRequest {
  /** The body as it came. */
  raw: string;
  headers: IncomingHttpHeaders;
  /** Settles when the connection is done with, whether it was answered or the client hung up. */
  closed: Promise<unknown>;
}

export interface ScriptedCall {
  name: string;
  input?: unknown;
  /** Made up unless given. */
  id?: string;
  /** Sent in place of the encoded `input`: broken JSON, say, or an object where the protocol wants text. */
  rawArguments?: unknown;
}

export interface ScriptedTurn {
  text?: string;
  calls?: ScriptedCall[];
  /** The protocol's own word, such as `max_tokens` or `length`. */
  stopReason?: string;
}

export type ScriptedReply =
  | ScriptedTurn
  /** An error in the protocol's shape, or any `body` at all. */
  | { status: number; message?: string; body?: string; headers?: Record<string, string> }
  | "drop the connection";

export type Script = (request: ReceivedRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedEndpoint extends ModelEndpoint {
  protocol: Protocol;
  /** The valid requests, which the script answered. */
  requests: ReceivedRequest[];
  /** Why each other request was refused. A test of a well-behaved client expects none. */
  rejections: string[];
  close: () => Promise<void>;
}

/** What every scripted turn reports. Of the input tokens, 40 are cached. */
export const TURN_USAGE = { inputTokens: 100, outputTokens: 20 };

const PATHS = { anthropic: "/v1/messages", openai: "/v1/chat/completions" };

/** Answers with each reply in turn, and with the last one from then on. */
export function inTurn(...replies: ScriptedReply[]): Script {
  let served = 0;
  return () => replies[Math.min(served++, replies.length - 1)] ?? {};
}

/** A model endpoint on loopback. It rejects what the real API would reject, and leaves the rest to `script`. */
export async function startScriptedEndpoint(
  protocol: Protocol,
  script: Script,
  { apiKey = "sk-scripted-4f9a1c7e/2b", path = PATHS[protocol] } = {},
): Promise<ScriptedEndpoint> {
  const requests: ReceivedRequest[] = [];
  const rejections: string[] = [];
  let callCount = 0;

  function reject(status: number, message: string): ScriptedReply {
    rejections.push(message);
    return { status, message };
  }

  async function answer(incoming: IncomingMessage, closed: Promise<unknown>): Promise<ScriptedReply> {
    const { method, url, headers } = incoming;
    const raw = await readText(incoming);
    const key = protocol === "anthropic" ? headers["x-api-key"] : headers.authorization?.replace(/^Bearer /, "");
    if (method !== "POST" || url !== path) return reject(404, `no route for ${method} ${url}`);
    if ((key ?? "") !== apiKey) return reject(401, `Incorrect API key provided: ${String(key)}`);
    if (headers["content-type"] !== "application/json") return reject(400, "the content type must be JSON");
    if (protocol === "anthropic" && !headers["anthropic-version"]) return reject(400, "anthropic-version is required");
    let request: ReceivedRequest;
    try {
      request = { ...readRequest(protocol, raw), raw, headers, closed };
    } catch (error) {
      return reject(400, messageOf(error));
    }
    requests.push(request);
    return script(request);
  }

  const server = createServer((incoming, response) => {
    void answer(incoming, once(response, "close"))
      .catch((error: unknown) => reject(400, `the script failed: ${messageOf(error)}`))
      .then((reply) => {
        const json = { "content-type": "application/json" };
        if (reply === "drop the connection") response.destroy();
        else if ("status" in reply) {
          const error = { type: "error", error: { type: "api_error", message: reply.message ?? "scripted failure" } };
          response.writeHead(reply.status, { ...json, ...reply.headers }).end(reply.body ?? JSON.stringify(error));
        } else {
          const calls = (reply.calls ?? []).map((call) => ({ id: `call_${++callCount}`, input: {}, ...call }));
          const encode = protocol === "anthropic" ? anthropicTurn : openAiTurn;
          response.writeHead(200, json).end(JSON.stringify(encode(reply, calls)));
        }
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());

  return {
    url: `http://127.0.0.1:${port}${path}`,
    apiKey,
    model: "scripted-model",
    protocol,
    requests,
    rejections,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

function anthropicTurn({ text, stopReason }: ScriptedTurn, calls: ScriptedCall[]): object {
  return {
    id: "msg_scripted",
    type: "message",
    role: "assistant",
    model: "scripted-model",
    content: [
      ...(text === undefined ? [] : [{ type: "text", text }]),
      ...calls.map(({ id, name, input, rawArguments }) => ({
        type: "tool_use",
        id,
        name,
        input: rawArguments ?? input,
      })),
    ],
    stop_reason: stopReason ?? (calls.length > 0 ? "tool_use" : "end_turn"),
    stop_sequence: null,
    usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 20 },
  };
}

function openAiTurn({ text, stopReason }: ScriptedTurn, calls: ScriptedCall[]): object {
  const toolCalls = calls.map(({ id, name, input, rawArguments }) => ({
    id,
    type: "function",
    function: { name, arguments: rawArguments ?? JSON.stringify(input) },
  }));
  const message = { role: "assistant", content: text ?? null, ...(calls.length > 0 && { tool_calls: toolCalls }) };
  return {
    id: "chatcmpl-scripted",
    object: "chat.completion",
    model: "scripted-model",
    choices: [{ index: 0, message, finish_reason: stopReason ?? (calls.length > 0 ? "tool_calls" : "stop") }],
    usage: { prompt_tokens: 100, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 40 } },
  };
}
