import { z } from "zod";
import { isTame, parseJson, wellFormed } from "./text.ts";
import type { Protocol, Tool, ToolCall, ToolResult } from "./types.ts";
import type { ModelMessage, WireReply } from "./wire.ts";

type Content<Role> = Extract<ModelMessage, { role: Role }>["content"];

/** Endpoints reject an empty message, and some reject two user messages in a row, so silence is written down. */
const NO_REPLY = "(no reply)";
const NO_OUTPUT = "(no output)";
const NOT_RUN: Omit<ToolResult, "id"> = { output: "This call wasn't run.", isError: true };

const VALID_ID: Record<Protocol, RegExp> = { anthropic: /^[\w-]{1,128}$/, openai: /^\S{1,128}$/ };
const argumentsObject = z.record(z.string(), z.unknown());

/** The messages that follow a turn: exactly one result for each of its calls, in order, and then any text. */
export function messagesFor(
  message: string | readonly ToolResult[],
  calls: readonly ToolCall<unknown>[],
): ModelMessage[] {
  const results = new Map(typeof message === "string" ? [] : message.map((result) => [result.id, result]));
  const content = calls.map(({ id, name, fault }): Content<"tool">[number] => {
    const { output, isError } = results.get(id) ?? { ...NOT_RUN, ...(fault && { output: fault }) };
    const value = sendable(output);
    return {
      type: "tool-result",
      toolCallId: id,
      toolName: name,
      output: { type: isError ? "error-text" : "text", value },
    };
  });
  const messages: ModelMessage[] = content.length > 0 ? [{ role: "tool", content }] : [];
  return typeof message === "string"
    ? [...messages, { role: "user", content: [{ type: "text", text: sendable(message) }] }]
    : messages;
}

/** Reads a reply's tool calls, and words the reply as a message that the endpoint will accept back. */
export function readReply<Input>(
  reply: WireReply,
  tools: Readonly<Record<string, Tool<Input>>>,
  uniqueId: (sent: string) => string,
): { message: ModelMessage; toolCalls: ToolCall<Input>[] } {
  const content: Content<"assistant"> = [];
  const toolCalls: ToolCall<Input>[] = [];
  for (const part of reply.content) {
    // Signatures on reasoning and on calls must go back with them.
    const providerOptions = "providerMetadata" in part ? part.providerMetadata : undefined;
    if (part.type === "reasoning") content.push({ type: "reasoning", text: part.text, providerOptions });
    else if (part.type === "text" && part.text.trim() !== "")
      content.push({ type: "text", text: wellFormed(part.text) });
    else if (part.type === "tool-call") {
      const parsed = part.input.trim() === "" ? {} : parseJson(part.input);
      const sent = parsed !== undefined && isTame(parsed) ? parsed : part.input;
      const call = checkedCall(uniqueId(part.toolCallId), part.toolName, sent, tools);
      const input = argumentsObject.safeParse(sent).data ?? {};
      toolCalls.push(call);
      content.push({ type: "tool-call", toolCallId: call.id, toolName: call.name, input, providerOptions });
    }
  }
  if (!content.some((part) => part.type !== "reasoning")) content.push({ type: "text", text: NO_REPLY });
  return { message: { role: "assistant", content }, toolCalls };
}

/** Keeps an endpoint's id where it can. A new one has nine letters and digits, which is all that the strictest accept. */
export function idKeeper(protocol: Protocol): (sent: string) => string {
  const used = new Set<string>();
  return (sent) => {
    let id = sent;
    for (let n = used.size; used.has(id) || !VALID_ID[protocol].test(id); n++) id = `call${String(n).padStart(5, "0")}`;
    used.add(id);
    return id;
  };
}

function checkedCall<Input>(
  id: string,
  sentName: string,
  sent: unknown,
  tools: Readonly<Record<string, Tool<Input>>>,
): ToolCall<Input> {
  const call = { id, name: sendableName(sentName), sent };
  const tool = Object.hasOwn(tools, sentName) ? tools[sentName] : undefined;
  if (!tool)
    return { ...call, fault: `There is no tool ${call.name}. The tools are: ${Object.keys(tools).join(", ")}.` };
  if (!argumentsObject.safeParse(sent).success) {
    return { ...call, fault: "The arguments aren't a valid JSON object. Send the call again." };
  }
  const { success, data, error } = tool.input.safeParse(sent);
  return success ? { ...call, input: data } : { ...call, fault: `The arguments are wrong:\n${z.prettifyError(error)}` };
}

function sendable(text: string): string {
  return text.trim() === "" ? NO_OUTPUT : wellFormed(text);
}

/** The Anthropic provider looks names up in a plain object, and drops a call that is named like a property of one. */
function sendableName(sent: string): string {
  const name = sent.replaceAll(/[^\w-]/g, "_").slice(0, 64);
  return name === "" || name in Object.prototype ? `${name}_` : name;
}
