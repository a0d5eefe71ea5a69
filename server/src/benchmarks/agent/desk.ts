import type { LimitFunction } from "p-limit";
import type { ToolResult } from "../../models/types.ts";
import { InputError, Problem } from "../../platform/errors.ts";
import type { SandboxHost } from "../../sandbox/types.ts";
import { treePath } from "../../sandbox/shell.ts";
import type { ScoringServices } from "../../scoring/evaluate.ts";
import type { Play, PlayEnd } from "../plays.ts";
import type { ModelClock } from "./clock.ts";
import { readFrom, searchFiles, withoutMiddle } from "./excerpts.ts";
import { Observer } from "./observer.ts";
import { Submitter } from "./submitter.ts";
import { COMMAND_SECONDS, type Action } from "./tools.ts";
import { Workbench } from "./workbench.ts";

export interface DeskServices extends ScoringServices {
  sandboxes: SandboxHost;
  /** What all of a worker's plays take turns at. */
  inTurn: { command: LimitFunction; scoring: LimitFunction };
}

export interface Answer extends Omit<ToolResult, "id"> {
  /** Given if this call has ended the play. */
  end?: PlayEnd;
}

/** Where a play's tool calls are carried out. */
export class Desk {
  readonly #inTurn: LimitFunction;
  readonly #maxIterations: number;
  readonly #clock: ModelClock;
  readonly #signal: AbortSignal;
  readonly #workbench: Workbench;
  readonly #observer: Observer;
  readonly #submitter: Submitter;

  constructor(services: DeskServices, play: Play, clock: ModelClock, signal: AbortSignal) {
    this.#inTurn = services.inTurn.command;
    this.#maxIterations = play.revision.manifest.max_iterations;
    this.#clock = clock;
    this.#signal = signal;
    this.#workbench = new Workbench(services.sandboxes, play.revision.starter);
    this.#observer = new Observer(play.revision.starter, services.now);
    this.#submitter = new Submitter(services, play, services.inTurn.scoring);
  }

  get hasSubmitted(): boolean {
    return this.#submitter.count > 0;
  }

  /** What the model got wrong is an answer. Only what isn't its doing rejects. */
  async perform(action: Action): Promise<Answer> {
    try {
      return await this.#answer(action);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Problem)) throw error;
      this.#observer.noteCall({ tool: action.tool, ok: false });
      return { output: withoutMiddle(error.message), isError: true };
    }
  }

  close(): Promise<void> {
    return this.#workbench.close();
  }

  async #answer(action: Action): Promise<Answer> {
    if (action.tool === "bash") return this.#inTurn(() => this.#run(action.command));
    if (action.tool === "submit") return this.#submit(action.written);
    const { tool } = action;
    const path = treePath(action.path ?? "");
    if (tool === "file_write") {
      const content = Buffer.from(action.content);
      await this.#workbench.write(path, content);
      this.#observer.noteCall({ tool, path, ok: true }, { files: await this.#workbench.filesUnlessTooMany() });
      return { output: `Wrote ${content.length} bytes to ${path}.` };
    }
    const files = await this.#workbench.filesAt(path);
    const command = tool === "search" ? action.text : undefined;
    const output =
      tool === "search" ? await searchFiles(files, path, action.text) : readFrom(files, path, action.start_line ?? 1);
    this.#observer.noteCall({ tool, path, command, ok: true });
    return { output };
  }

  async #run(command: string): Promise<Answer> {
    this.#signal.throwIfAborted();
    const seconds = Math.min(COMMAND_SECONDS, Math.ceil(this.#clock.secondsLeft));
    const { code, output, outputCut, timedOut } = await this.#clock.charge(() =>
      this.#workbench.run(command, { seconds, signal: this.#signal }),
    );
    this.#observer.noteCall(
      { tool: "bash", command, ok: code === 0 },
      { files: await this.#workbench.filesUnlessTooMany(), output },
    );
    const notes = [
      outputCut && "[The rest of the output was cut.]",
      timedOut ? `[The command was stopped after ${seconds} seconds.]` : code !== 0 && `[Exit code ${code}.]`,
    ];
    return { output: [withoutMiddle(output), ...notes].filter(Boolean).join("\n"), isError: code !== 0 };
  }

  async #submit(written: Record<string, string | undefined>): Promise<Answer> {
    const deliverables = Object.fromEntries(Object.entries(written).map(([id, text]) => [id, text ?? ""]));
    const work = { files: await this.#workbench.files(), deliverables, telemetry: this.#observer.telemetry };
    const score = await this.#submitter.submit(work, this.#signal);
    if (!score) {
      const error = "Bouts failed to score a submission. The operator's log has the cause.";
      return { output: error, isError: true, end: { ending: "platform_failed", error } };
    }
    const { final_score, component_scores, solved, breakdown } = score;
    const submissions_left = this.#maxIterations - this.#submitter.count;
    const output = withoutMiddle(
      JSON.stringify({ final_score, component_scores, solved, breakdown, submissions_left }),
    );
    if (solved) return { output, end: { ending: "solved" } };
    return submissions_left > 0 ? { output } : { output, end: { ending: "iterations_used" } };
  }
}
