import { z } from "zod";
import type { Protocol } from "../../server/src/models/types.ts";

/** What the Anthropic Messages and OpenAI chat completions APIs accept, and one reading of a request in either. */

export interface Message {
  role: "user" | "assistant";
  text: string;
  calls: { id: string; name: string; input: unknown }[];
  /** `isError` is known in the Anthropic protocol only. */
  results: { id: string; output: string; isError?: boolean }[];
}

export interface ModelRequest {
  model: string;
  system: string;
  /** Results of one turn's calls are one user message, in both protocols. */
  messages: Message[];
  tools: string[];
}

const name = z.string().regex(/^[\w-]{1,64}$/);
const object = z.record(z.string(), z.unknown());
const objectSchema = z.looseObject({ type: z.literal("object") });
const cap = z.int().positive();
const cacheable = { cache_control: z.object({ type: z.literal("ephemeral") }).optional() };

const nonBlank = z.string().regex(/\S/, "text content blocks must contain non-whitespace text");
const textBlock = z.strictObject({ type: z.literal("text"), text: nonBlank, ...cacheable });
const toolUseId = z.string().regex(/^[\w-]+$/);
const userBlock = z.discriminatedUnion("type", [
  textBlock,
  z.strictObject({
    type: z.literal("tool_result"),
    tool_use_id: toolUseId,
    content: z.string(),
    is_error: z.boolean().optional(),
    ...cacheable,
  }),
]);
const assistantBlock = z.discriminatedUnion("type", [
  textBlock,
  z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string().min(1) }),
  z.strictObject({ type: z.literal("tool_use"), id: toolUseId, name, input: object, ...cacheable }),
]);

const anthropicRequest = z
  .strictObject({
    model: z.string().min(1),
    max_tokens: cap,
    temperature: z.number().min(0).max(1).optional(),
    system: z.array(textBlock).optional(),
    messages: z
      .array(
        z.discriminatedUnion("role", [
          z.strictObject({
            role: z.literal("user"),
            content: z
              .array(userBlock)
              .min(1)
              .refine(
                (blocks) => blocks.every((block, at) => block.type === "text" || blocks[at - 1]?.type !== "text"),
                "tool_result blocks must come before any text",
              ),
          }),
          z.strictObject({ role: z.literal("assistant"), content: z.array(assistantBlock).min(1) }),
        ]),
      )
      .min(1),
    tools: z.array(z.strictObject({ name, description: z.string().optional(), input_schema: objectSchema })).optional(),
    tool_choice: z.strictObject({ type: z.enum(["auto", "any", "none"]) }).optional(),
    ...cacheable,
  })
  .transform((body): ModelRequest => ({
    model: body.model,
    system: body.system?.map((block) => block.text).join("\n") ?? "",
    tools: body.tools?.map((tool) => tool.name) ?? [],
    messages: body.messages.map(({ role, content }) => ({
      role,
      text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      calls: content.flatMap((block) =>
        block.type === "tool_use" ? [{ id: block.id, name: block.name, input: block.input }] : [],
      ),
      results: content.flatMap((block) =>
        block.type === "tool_result"
          ? [{ id: block.tool_use_id, output: block.content, isError: block.is_error ?? false }]
          : [],
      ),
    })),
  }));

const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue("arguments must be JSON");
    return z.NEVER;
  }
});
const openAiMessage = z.discriminatedUnion("role", [
  z.strictObject({ role: z.enum(["system", "user"]), content: z.string() }),
  z.strictObject({ role: z.literal("tool"), tool_call_id: z.string().min(1), content: z.string() }),
  z
    .strictObject({
      role: z.literal("assistant"),
      content: z.string().nullish(),
      reasoning_content: z.string().optional(),
      tool_calls: z
        .array(
          z.strictObject({
            id: z.string().min(1),
            type: z.literal("function"),
            function: z.strictObject({ name, arguments: jsonText }),
          }),
        )
        .min(1)
        .optional(),
    })
    .refine((message) => message.content || message.tool_calls, "an assistant message needs content or tool_calls"),
]);

const openAiRequest = z
  .strictObject({
    model: z.string().min(1),
    max_tokens: cap.optional(),
    max_completion_tokens: cap.optional(),
    temperature: z.number().min(0).max(2).optional(),
    messages: z.array(openAiMessage).min(1),
    tools: z
      .array(
        z.strictObject({
          type: z.literal("function"),
          function: z.strictObject({ name, description: z.string().optional(), parameters: objectSchema }),
        }),
      )
      .min(1)
      .optional(),
    tool_choice: z.enum(["auto", "required", "none"]).optional(),
  })
  .refine((body) => !body.max_tokens || !body.max_completion_tokens, "give one output cap, not both")
  .refine((body) => !body.tool_choice || body.tools, "tool_choice is only allowed when tools are given")
  .transform((body): ModelRequest => {
    const request: ModelRequest = {
      model: body.model,
      system: "",
      messages: [],
      tools: body.tools?.map((tool) => tool.function.name) ?? [],
    };
    for (const [at, message] of body.messages.entries()) {
      const followsResult = body.messages[at - 1]?.role === "tool";
      if (message.role === "system") request.system += message.content;
      else if (message.role === "assistant") {
        const calls = message.tool_calls?.map((call) => ({
          id: call.id,
          name: call.function.name,
          input: call.function.arguments,
        }));
        request.messages.push({ role: "assistant", text: message.content ?? "", calls: calls ?? [], results: [] });
      } else {
        const user: Message = (followsResult && request.messages.pop()) || {
          role: "user",
          text: "",
          calls: [],
          results: [],
        };
        if (message.role === "tool") user.results.push({ id: message.tool_call_id, output: message.content });
        else user.text = message.content;
        request.messages.push(user);
      }
    }
    return request;
  });

/** Throws, with the reason, on a body that the real API would answer with 400. */
export function readRequest(protocol: Protocol, raw: string): ModelRequest {
  const body: unknown = JSON.parse(raw, (_key, value: unknown) => {
    if (typeof value === "string" && /\p{Cs}/u.test(value)) throw new Error("the body holds a lone surrogate");
    return value;
  });
  const { data: request, error } = (protocol === "anthropic" ? anthropicRequest : openAiRequest).safeParse(body);
  if (!request) throw new Error(z.prettifyError(error));

  const { messages } = request;
  const ids = messages.flatMap((message) => message.calls.map((call) => call.id));
  if (new Set(ids).size < ids.length) throw new Error("tool call ids must be unique");
  if (messages[0]?.role !== "user") throw new Error("the first message must be the user's");
  const sortedIds = (items: { id: string }[] = []) => JSON.stringify(items.map((item) => item.id).toSorted());
  for (let at = 0; at <= messages.length; at++) {
    if (sortedIds(messages[at - 1]?.calls) !== sortedIds(messages[at]?.results)) {
      throw new Error(`message ${at}: each tool call needs exactly one result, in the very next message`);
    }
  }
  return request;
}
