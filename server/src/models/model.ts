import { z } from "zod";
import type { Outbound } from "../platform/outbound.ts";
import { protocolOf } from "./endpoint.ts";
import { ModelError } from "./errors.ts";
import { wellFormed } from "./text.ts";
import { idKeeper, messagesFor, readReply } from "./history.ts";
import { type RetryOptions, withRetries } from "./retry.ts";
import type { Conversation, ConversationOptions, Model, ModelEndpoint, ToolCall, Turn } from "./types.ts";
import { type CapField, type ModelMessage, requestTurn, type WireReply, type WireRequest } from "./wire.ts";

export interface ModelOptions {
  outbound: Outbound;
  retry?: RetryOptions | undefined;
  /** For one request. One that takes longer is retried like a dropped connection. */
  timeoutMs?: number;
}

const TIMEOUT_MS = 10 * 60_000;

/** Some servers send no count, or -1 for one. */
const tokenCount = z.int().min(0).catch(0);

export function createModel(
  given: ModelEndpoint,
  { outbound, retry = {}, timeoutMs = TIMEOUT_MS }: ModelOptions,
): Model {
  const protocol = given.protocol ?? protocolOf(given.url) ?? "openai";
  const endpoint = { ...given, apiKey: given.apiKey.trim(), protocol };
  let acceptedCapField: CapField = "max_tokens";

  /** An endpoint that objects to one name for the output cap is asked again with the other, which is then remembered. */
  async function request(
    step: Omit<WireRequest, "endpoint" | "outbound" | "timeoutMs" | "capField">,
  ): Promise<WireReply> {
    const sendWith = async (capField: CapField): Promise<WireReply> => {
      const reply = await requestTurn({ ...step, endpoint, outbound, timeoutMs, capField });
      acceptedCapField = capField;
      return reply;
    };
    const first = acceptedCapField;
    return sendWith(first).catch((error: unknown) => {
      const objects = error instanceof ModelError && error.kind === "bad_request" && error.blamesOutputCap;
      if (!objects || protocol !== "openai") throw error;
      return sendWith(first === "max_tokens" ? "max_completion_tokens" : "max_tokens");
    });
  }

  return {
    converse<Input>(options: ConversationOptions<Input>): Conversation<Input> {
      const system = wellFormed(options.system);
      const uniqueId = idKeeper(protocol);
      let history: ModelMessage[] = [];
      let openCalls: ToolCall<Input>[] = [];
      return {
        async send(message, { signal } = {}) {
          const messages = [...history, ...messagesFor(message, openCalls)];
          const ask = (): Promise<WireReply> => request({ ...options, system, messages, signal });
          const { result: reply, backoffMs } = await withRetries(ask, retry, signal);
          const { message: said, toolCalls } = readReply(reply, options.tools, uniqueId);
          history = [...messages, said];
          openCalls = toolCalls;
          const usage = {
            inputTokens: tokenCount.parse(reply.usage.inputTokens.total),
            outputTokens: tokenCount.parse(reply.usage.outputTokens.total),
          };
          const text = reply.content.map((part) => (part.type === "text" ? part.text : "")).join("");
          return { text, toolCalls, finish: finishOf(reply), usage, backoffMs };
        },
      };
    },
  };
}

function finishOf({ finishReason: { unified, raw } }: WireReply): Turn<unknown>["finish"] {
  if (raw === "pause_turn") return "paused";
  if (unified === "content-filter") return "refused";
  return unified === "length" ? "length" : "done";
}
