import { Eta } from "eta";
import { ModelError } from "../../models/errors.ts";
import { createModel } from "../../models/model.ts";
import type { Conversation, ToolResult, Turn } from "../../models/types.ts";
import type { Outbound } from "../../platform/outbound.ts";
import { packageFile } from "../../platform/package-files.ts";
import type { Play, PlayEnd } from "../plays.ts";
import { ModelClock } from "./clock.ts";
import { Desk, type Answer, type DeskServices } from "./desk.ts";
import { listFiles } from "./excerpts.ts";
import { toolsFor, type Action } from "./tools.ts";

export interface AgentServices extends DeskServices {
  outbound: Outbound;
}

const prompts = new Eta({
  views: packageFile("server/src/benchmarks/agent"),
  autoEscape: false,
  autoTrim: false,
  cache: true,
});

const MAX_CALLS_A_TURN = 32;

/** Several times any model's context. It bounds a worker's memory where an endpoint counts no tokens and refuses nothing. */
const MAX_CONVERSATION_CHARS = 16_000_000;

/** From this many turns before the last, a model that has submitted nothing is told so. */
const WARNING_TURNS = 3;

const NOTHING_SUBMITTED = "You have submitted nothing, and without a submission the score is zero.";
const GO_ON = "Your reply reached the output limit and was cut off. Go on, in smaller steps.";

function converse({ outbound }: AgentServices, { run: { settings }, revision, apiKey }: Play): Conversation<Action> {
  const { api_endpoint: url, model, protocol } = settings;
  return createModel({ url, apiKey, model, protocol }, { outbound }).converse({
    system: settings.system_prompt,
    tools: toolsFor(revision.manifest),
    maxOutputTokens: settings.max_output_tokens,
    temperature: settings.temperature ?? undefined,
  });
}

function taskMessage({ run, revision: { briefing, manifest, starter } }: Play): string {
  const data = { briefing, manifest, maxTurns: run.settings.max_turns, files: listFiles(starter) };
  return prompts.render("task.md.eta", data);
}

function endAfter({ kind, message, blamesOutputCap }: ModelError, { recorder }: Play): PlayEnd {
  if (kind !== "context_overflow")
    return { ending: "endpoint_failed", error: message, endsRun: kind === "key_rejected" };
  // Before its first turn, the model has had no part in filling its context.
  return blamesOutputCap && recorder.spending.turns === 0
    ? { ending: "endpoint_failed", error: `${message} Lower max_output_tokens.` }
    : { ending: "context_overflow" };
}

function recordTurn({ recorder }: Play, { text, toolCalls, usage }: Turn<Action>): void {
  const tool_calls = toolCalls.map(({ id, name, sent }) => ({
    id,
    name,
    arguments: typeof sent === "string" ? sent : JSON.stringify(sent ?? null),
  }));
  recorder.add({ role: "assistant", text, tool_calls });
  recorder.spending.turns++;
  recorder.spending.input_tokens += usage.inputTokens;
  recorder.spending.output_tokens += usage.outputTokens;
}

/** The limit that allows no further turn, if one does. */
function exhaustedLimit(
  { run: { settings }, recorder: { spending, length } }: Play,
  clock: ModelClock,
): PlayEnd | undefined {
  if (clock.secondsLeft <= 0) return { ending: "out_of_time" };
  if (length > MAX_CONVERSATION_CHARS) return { ending: "context_overflow" };
  if (spending.turns >= settings.max_turns) return { ending: "out_of_turns" };
  return spending.input_tokens + spending.output_tokens >= settings.max_tokens
    ? { ending: "out_of_tokens" }
    : undefined;
}

async function answerCalls(
  { run, recorder }: Play,
  desk: Desk,
  clock: ModelClock,
  { toolCalls: calls, finish }: Turn<Action>,
): Promise<ToolResult[] | PlayEnd> {
  const results: ToolResult[] = [];
  const turnsLeft = run.settings.max_turns - recorder.spending.turns;
  for (const [index, call] of calls.entries()) {
    if (clock.secondsLeft <= 0) return { ending: "out_of_time" };
    let answer: Answer;
    if (call.fault !== undefined)
      answer = { output: finish === "length" ? `${call.fault}\n${GO_ON}` : call.fault, isError: true };
    else if (index < MAX_CALLS_A_TURN) answer = await desk.perform(call.input);
    else answer = { output: `This call wasn't run: a turn has at most ${MAX_CALLS_A_TURN}.`, isError: true };

    const warns = index === calls.length - 1 && turnsLeft > 0 && turnsLeft <= WARNING_TURNS && !desk.hasSubmitted;
    const output = warns ? `${answer.output}\n[Turns left: ${turnsLeft}. ${NOTHING_SUBMITTED}]` : answer.output;
    recorder.add({ role: "tool", text: output, tool_call_id: call.id, is_error: answer.isError ?? false });
    if (answer.end) return answer.end;
    results.push({ id: call.id, output, isError: answer.isError });
  }
  return results;
}

/**
 * A request is never cut short at the time limit: only its end shows whether the model was slow or the endpoint broken.
 * A reply that comes too late is recorded, and its calls aren't run.
 */
async function takeTurns(
  play: Play,
  conversation: Conversation<Action>,
  { desk, clock, signal }: { desk: Desk; clock: ModelClock; signal: AbortSignal },
): Promise<PlayEnd> {
  const { recorder } = play;
  let message: string | ToolResult[] = taskMessage(play);
  let wasReminded = false;
  for (;;) {
    if (typeof message === "string") recorder.add({ role: "user", text: message });
    await recorder.save();
    const sending: string | ToolResult[] = message;
    const turn: Turn<Action> = await clock.charge(
      () => conversation.send(sending, { signal }),
      ({ backoffMs }) => backoffMs,
    );
    recordTurn(play, turn);
    if (turn.finish === "refused") return { ending: "refused" };

    if (turn.toolCalls.length > 0 || turn.finish === "paused") {
      const answered = await answerCalls(play, desk, clock, turn);
      if (!Array.isArray(answered)) return answered;
      [message, wasReminded] = [answered, false];
    } else if (turn.finish === "length") message = GO_ON;
    else if (desk.hasSubmitted || wasReminded) return { ending: "stopped" };
    else [message, wasReminded] = [`${NOTHING_SUBMITTED} Go on with the tools, and call submit.`, true];

    const exhausted = exhaustedLimit(play, clock);
    if (exhausted) return exhausted;
  }
}

/** Plays a model against a challenge. Rejects on a platform fault, or with the signal's reason. */
export async function playItem(services: AgentServices, play: Play, signal: AbortSignal): Promise<PlayEnd> {
  const { run, revision, recorder } = play;
  const clock = new ModelClock(revision.manifest.time_limit_minutes * 60, recorder.spending, services.now);
  const desk = new Desk(services, play, clock, signal);
  if (run.settings.system_prompt.trim()) recorder.add({ role: "system", text: run.settings.system_prompt });
  try {
    return await takeTurns(play, converse(services, play), { desk, clock, signal });
  } catch (error) {
    if (error instanceof ModelError) return endAfter(error, play);
    throw error;
  } finally {
    await desk.close();
  }
}
