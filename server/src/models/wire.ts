import { AsyncLocalStorage } from "node:async_hooks";
import type { LanguageModelV4 as LanguageModel } from "@ai-sdk/provider";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Outbound, OutboundError } from "../platform/outbound.ts";
import { isPlaceholderKey, withoutKey } from "./endpoint.ts";
import { errorFor, ModelError } from "./errors.ts";
import { isTame, parseJson } from "./text.ts";
import type { ConversationOptions, ModelEndpoint, Protocol, Tool } from "./types.ts";

// Providers are called directly. The general `generateText` would check and copy the whole history again on each turn.
type CallOptions = Parameters<LanguageModel["doGenerate"]>[0];
type WireTool = Extract<NonNullable<CallOptions["tools"]>[number], { type: "function" }>;

export type ModelMessage = CallOptions["prompt"][number];
export type WireReply = Awaited<ReturnType<LanguageModel["doGenerate"]>>;

/** The two names that OpenAI-compatible endpoints have for the output cap. */
export type CapField = "max_tokens" | "max_completion_tokens";

export interface WireRequest extends ConversationOptions<unknown> {
  endpoint: ModelEndpoint & { protocol: Protocol };
  outbound: Outbound;
  capField: CapField;
  messages: ModelMessage[];
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

const MAX_REPLY_BYTES = 8 * 1024 * 1024;

/** Finish reasons with which servers and gateways report their own failure in a reply that otherwise looks like a turn. */
const BROKEN_OFF = new Set(["error", "abort", "insufficient_system_resource"]);

const inputSchemas = new WeakMap<Tool<unknown>, object>();

/** What differs between the requests that one of the library's models makes. */
interface Exchange {
  send: typeof fetch;
  capField: CapField;
}

const exchanges = new AsyncLocalStorage<Exchange>();

function currentExchange(): Exchange {
  const exchange = exchanges.getStore();
  if (!exchange) throw new Error("A model was called from outside `requestTurn`.");
  return exchange;
}

/** The library's models are slow to make. Each holds its key, so none is kept for long. */
const languageModels = new LRUCache<string, Promise<LanguageModel>>({ max: 100, ttl: 10_000, ttlAutopurge: true });

function languageModelFor(endpoint: WireRequest["endpoint"]): Promise<LanguageModel> {
  const name = JSON.stringify([endpoint.protocol, endpoint.url, endpoint.model, endpoint.apiKey]);
  const model = languageModels.get(name) ?? languageModel(endpoint);
  languageModels.set(name, model);
  return model;
}

/** One request, with no retry. Rejects with a `ModelError`, or with the signal's reason. */
export async function requestTurn(request: WireRequest): Promise<WireReply> {
  const { endpoint, outbound, timeoutMs, signal } = request;
  let unreadable: (() => ModelError) | undefined;

  /** Ignores the URL that the provider builds, and is the only place where a reply is seen with the key still in it. */
  const send: typeof fetch = async (_url, init) => {
    const response = await outbound.fetch(endpoint.url, {
      method: "POST",
      headers: Object.fromEntries(new Headers(init?.headers)),
      body: withTemperature(z.string().parse(init?.body), request.temperature),
      signal,
      timeoutMs,
      maxBytes: MAX_REPLY_BYTES,
    });
    const { text } = response;
    const json = parseJson(text);
    // Writing it out again undoes any escapes that would hide the key.
    const body =
      json === undefined ? text : JSON.stringify(json, endpoint.protocol === "openai" ? argumentsAsText : tameInput);
    unreadable = () => errorFor(response, body, endpoint.apiKey);
    if (!response.ok) throw unreadable();
    return new Response(isPlaceholderKey(endpoint.apiKey) ? body : withoutKey(body, endpoint.apiKey));
  };

  const { system, messages, maxOutputTokens, capField } = request;
  try {
    const model = await languageModelFor(endpoint);
    const reply = await exchanges.run({ send, capField }, () =>
      model.doGenerate({
        prompt: system.trim() === "" ? messages : [{ role: "system", content: system }, ...messages],
        tools: Object.entries(request.tools).map(([name, tool]) => wireTool(name, tool)),
        maxOutputTokens,
      }),
    );
    const { raw = "" } = reply.finishReason;
    if (!BROKEN_OFF.has(raw)) return reply;
    throw new ModelError("endpoint_down", `The endpoint broke off its reply, with the finish reason "${raw}".`);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ModelError) throw error;
    if (!(error instanceof OutboundError)) throw unreadable?.() ?? error;
    const kind = error.kind === "refused" ? "bad_request" : "endpoint_down";
    throw new ModelError(kind, withoutKey(error.message, endpoint.apiKey));
  }
}

/**
 * The key and the URL are always explicit: without them, a provider would take the operator's from the environment.
 * Providers are large, so a server with no model never loads one.
 */
async function languageModel(endpoint: WireRequest["endpoint"]): Promise<LanguageModel> {
  const send: typeof fetch = (url, init) => {
    const exchange = currentExchange();
    // A connection that was opened inside the exchange would keep it, and its conversation, in memory.
    return exchanges.exit(() => exchange.send(url, init));
  };
  const settings = { baseURL: endpoint.url, apiKey: endpoint.apiKey, fetch: send };
  if (endpoint.protocol === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic(settings)(endpoint.model);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({
    ...settings,
    name: "endpoint",
    transformRequestBody: ({ max_tokens: cap, ...body }) => ({ ...body, [currentExchange().capField]: cap }),
  })(endpoint.model);
}

/** A provider would lower or drop it for some models, and a run's report would then name a setting that wasn't used. */
function withTemperature(json: string, temperature: number | undefined): string {
  return temperature === undefined ? json : `{"temperature":${temperature},${json.slice(1)}`;
}

function wireTool(name: string, tool: Tool<unknown>): WireTool {
  const inputSchema = inputSchemas.getOrInsertComputed(tool, () =>
    z.toJSONSchema(tool.input, { io: "input", target: "draft-7" }),
  );
  return { type: "function", name, description: tool.description, inputSchema };
}

const functionCall = z.looseObject({ name: z.string(), arguments: z.unknown().optional() });

/** Some servers send a tool's arguments as an object, or not at all, and the library would reject the whole reply. */
function argumentsAsText(key: string, value: unknown): unknown {
  const call = key === "function" ? functionCall.safeParse(value).data : undefined;
  return !call || typeof call.arguments === "string"
    ? value
    : { ...call, arguments: JSON.stringify(tamed(call.arguments ?? {})) };
}

function tameInput(key: string, value: unknown): unknown {
  return key === "input" ? tamed(value) : value;
}

/** Arguments that aren't an object earn a tool error. */
function tamed(input: unknown): unknown {
  return isTame(input) ? input : "(unreadable)";
}
