import type { z } from "zod";

export const PROTOCOLS = ["anthropic", "openai"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export interface ModelEndpoint {
  /** The full URL. Requests go to it as it is given. */
  url: string;
  /** Empty for an endpoint that needs none. */
  apiKey: string;
  model: string;
  /** Needed only where the URL doesn't tell. */
  protocol?: Protocol | undefined;
}

export interface Tool<Input> {
  description: string;
  /** An object schema. It may transform, so that several tools yield one `Input` type. */
  input: z.ZodType<Input>;
}

export type ToolCall<Input> = {
  /** Never blank, and unique within the conversation. */
  id: string;
  name: string;
  /** The arguments as the model sent them: JSON, or the text that wasn't. */
  sent: unknown;
} & ({ input: Input; fault?: undefined } | { /** Why it can't be run, worded for the model. */ fault: string });

export interface ToolResult {
  id: string;
  output: string;
  isError?: boolean;
}

/** Input tokens include cached ones. Both are 0 where the endpoint doesn't count. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface Turn<Input> {
  text: string;
  toolCalls: ToolCall<Input>[];
  /** `length` is the output cap. A `paused` model wants to go on: send it no results. */
  finish: "done" | "length" | "refused" | "paused";
  usage: Usage;
  /** Spent on failed requests and on waiting between them, so not the model's time. */
  backoffMs: number;
}

export interface ConversationOptions<Input> {
  system: string;
  tools: Readonly<Record<string, Tool<Input>>>;
  /** For each turn. */
  maxOutputTokens: number;
  /** Left to the endpoint unless given. */
  temperature?: number | undefined;
}

export interface StepOptions {
  signal?: AbortSignal | undefined;
}

export interface Conversation<Input> {
  /**
   * Sends a user message, or the results of the last turn's tool calls, and takes one turn. A call left without a result
   * is answered as not run. Rejects with a `ModelError`, or with the signal's reason, and then leaves the history as it was.
   */
  send: (message: string | readonly ToolResult[], options?: StepOptions) => Promise<Turn<Input>>;
}

export interface Model {
  converse: <Input>(options: ConversationOptions<Input>) => Conversation<Input>;
}
