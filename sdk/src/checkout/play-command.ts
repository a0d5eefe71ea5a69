import type { Scored } from "../bout.ts";
import type { Bouts } from "../client.ts";
import { BoutsApiError, hasCode, type ErrorCode } from "../errors.ts";
import { sleep } from "../transport.ts";
import { checkOut, type Checkout } from "./checkout.ts";
import { findProgram, runCommand } from "./command.ts";

export type PlayEvent =
  | { type: "checked_out"; checkout: Checkout }
  | { type: "scored"; results: Scored }
  | { type: "notice"; message: string };

export interface PlayOptions {
  challenge: string;
  /** As for `checkOut`. */
  folder?: string;
  /** A program and its arguments. No shell reads them. */
  command: string[];
  /** Where the command's standard output goes. `stdout` by default. */
  output?: "stdout" | "stderr";
  /** Stops the command, and leaves the attempt active and the folder as it is. */
  signal?: AbortSignal;
  onEvent?: (event: PlayEvent) => void;
}

/** The command is stopped this long before the deadline, so that its work can still be submitted. */
const SECONDS_TO_SUBMIT = 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Refusals that use no iteration, and that an agent can mend. */
const MENDABLE: ErrorCode[] = [
  "missing_deliverable",
  "file_error",
  "file_too_large",
  "workspace_too_large",
  "invalid_request",
];

function secondsLeft({ bout }: Checkout): number {
  return (Date.parse(bout.attempt.deadline) - Date.now()) / 1000;
}

/** Runs the command until it ends or time is nearly up. Gives whether any time is left. */
async function work(checkout: Checkout, prompt: string, program: string, options: PlayOptions): Promise<boolean> {
  const { command, signal, output = "stdout" } = options;
  const workMs = (secondsLeft(checkout) - SECONDS_TO_SUBMIT) * 1000;
  if (workMs <= 0) return false;
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const timer = setTimeout(stop, Math.min(workMs, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    checkout.writePrompt(prompt);
    const { next_iteration_number, deadline } = checkout.bout.attempt;
    const env = { BOUTS_ITERATION: String(next_iteration_number), BOUTS_DEADLINE: deadline };
    const { folder } = checkout;
    await runCommand({ program, args: command.slice(1), folder, prompt, env, output, signal: stopper.signal });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
  signal?.throwIfAborted();
  return !stopper.signal.aborted;
}

/** Waits for quota, if that comes back before the deadline. */
async function submit(checkout: Checkout, salvage: boolean, options: PlayOptions): Promise<Scored> {
  const { signal, onEvent } = options;
  try {
    return await checkout.submit({ salvage, signal });
  } catch (error) {
    const seconds = error instanceof BoutsApiError ? error.retryAfterSeconds : undefined;
    if (!hasCode(error, "rate_limited") || !seconds || seconds >= secondsLeft(checkout)) throw error;
    onEvent?.({ type: "notice", message: `The submission quota is used up. Waiting ${seconds} seconds for more.` });
    await sleep(seconds, signal);
    return submit(checkout, salvage, options);
  }
}

/**
 * Plays a challenge with any coding agent: runs its command in a checkout, submits, and runs it again with the
 * feedback, until the bout is over or the agent changes nothing. If this throws, the attempt stays active and the
 * folder as it is, and the same call goes on from there.
 */
export async function playCommand(bouts: Bouts, options: PlayOptions): Promise<Checkout> {
  const { signal, onEvent = () => {} } = options;
  const program = findProgram(options.command[0] ?? "");
  const checkout = await checkOut(bouts, options.challenge, options.folder, { signal });
  onEvent({ type: "checked_out", checkout });

  let refusal: string | undefined;
  let hasTime = true;
  while (hasTime && !checkout.bout.isOver) {
    const prompt = refusal
      ? `${checkout.prompt}\n\n## Your work could not be submitted\n\n${refusal}`
      : checkout.prompt;
    hasTime = await work(checkout, prompt, program, options);
    if (!hasTime) onEvent({ type: "notice", message: "Time is nearly up. Submitting the folder as it is." });
    const isLastChance = !hasTime || refusal !== undefined;
    try {
      const results = await submit(checkout, isLastChance, options);
      refusal = undefined;
      onEvent({ type: "scored", results });
    } catch (error) {
      if (hasCode(error, "nothing_changed", "attempt_closed")) {
        onEvent({ type: "notice", message: error.message });
        break;
      }
      if (isLastChance || !hasCode(error, ...MENDABLE)) throw error;
      refusal = error.message;
      onEvent({ type: "notice", message: `${refusal} Running the command again; no iteration was used.` });
    }
  }
  await checkout.bout.finish({ signal });
  checkout.writePrompt();
  return checkout;
}
