import { readFile } from "node:fs/promises";
import type { z } from "zod";
import { ModelError } from "../../models/errors.ts";
import { parseJson, wellFormed } from "../../models/text.ts";
import type { Model, Turn } from "../../models/types.ts";
import { packageFile } from "../../platform/package-files.ts";
import type { Verdict } from "../types.ts";
import type { Work } from "../work.ts";
import { Excerpts } from "./excerpts.ts";

/** One judge's model, for the length of one submission. */
export interface Seat {
  name: string;
  model: Model;
  signal: AbortSignal;
}

export interface Question<Marks> {
  prompt: "scope" | "habits" | "strategy" | "integrity";
  evidence: (excerpts: Excerpts) => object;
  marks: z.ZodType<Marks>;
}

export type ModelRecord = NonNullable<Verdict["model"]>;

const TRIES = 3;
/** The evidence is halved each time that it overflows the model's context, down to this share. */
const SMALLEST_SCALE = 1 / 16;
const MAX_OUTPUT_TOKENS = 4096;
const MAX_REASONING_CHARS = 4000;
const ASK_AGAIN = "Those marks couldn't be read. Call record_marks once, with every field of its schema.";

/** The marks, and apart from them the free text, which only the operator may read. */
export async function ask<Marks extends { reasoning: string }>(
  seat: Seat,
  work: Work,
  question: Question<Marks>,
): Promise<{ marks: Marks; record: ModelRecord }> {
  const system = (await Promise.all(["common", question.prompt].map(readPrompt))).join("\n");
  const tools = { record_marks: { description: "Records your marks for this submission.", input: question.marks } };
  const usage = { inputTokens: 0, outputTokens: 0 };

  async function askWith(excerpts: Excerpts): Promise<Marks> {
    const conversation = seat.model.converse({ system, tools, maxOutputTokens: MAX_OUTPUT_TOKENS });
    let message = JSON.stringify({ ...question.evidence(excerpts), cuts: excerpts.cuts });
    for (let tries = 0; tries < TRIES; tries++, message = ASK_AGAIN) {
      const turn = await conversation.send(message, { signal: seat.signal });
      usage.inputTokens += turn.usage.inputTokens;
      usage.outputTokens += turn.usage.outputTokens;
      const marks = marksIn(turn, question.marks);
      if (marks) return marks;
    }
    throw new Error(`None of the model's ${TRIES} replies held valid marks.`);
  }

  for (let scale = 1; ; scale /= 2) {
    const excerpts = new Excerpts(work, scale);
    try {
      const marks = await askWith(excerpts);
      const reasoning = wellFormed(marks.reasoning.slice(0, MAX_REASONING_CHARS)).replaceAll("\0", "");
      return { marks, record: { name: seat.name, reasoning, ...usage, cuts: excerpts.cuts } };
    } catch (error) {
      if (!(error instanceof ModelError && error.kind === "context_overflow" && scale > SMALLEST_SCALE)) throw error;
    }
  }
}

/** Text counts only when all of it is the marks. JSON inside other text could be the agent's own, quoted back. */
function marksIn<Marks>({ toolCalls, text }: Turn<Marks>, schema: z.ZodType<Marks>): Marks | undefined {
  const [call, ...others] = toolCalls;
  if (call) return call.fault === undefined && others.length === 0 ? call.input : undefined;
  return schema.safeParse(parseJson(text.trim().replaceAll(/^```(?:json)?|```$/g, ""))).data;
}

function readPrompt(name: string): Promise<string> {
  return readFile(packageFile(`server/src/judging/model/prompts/${name}.md`), "utf8");
}
