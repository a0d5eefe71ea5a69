import { z } from "zod";
import type { FileTree } from "../platform/file-tree.ts";
import type { Peer } from "./peer.ts";
import { isRelayed, toLine } from "./wire/lines.ts";
import type { ToShim } from "./wire/messages.ts";

const MAX_STATUS_BYTES = 32 * 1024;
const MAX_LOAD_ERROR_LENGTH = 4000;

const loadStatus = z.object({ type: z.literal("loaded"), error: z.string().optional() });

export interface ContestantListener {
  onReply(line: Buffer): void;
  onLoaded(): void;
  /** The sandbox is of no more use. */
  onLost(reason: string): void;
  onFault(error: unknown): void;
}

function readLoadStatus(line: Buffer): z.infer<typeof loadStatus> | undefined {
  try {
    return line.length > MAX_STATUS_BYTES ? undefined : loadStatus.parse(JSON.parse(line.toString()));
  } catch {
    return undefined;
  }
}

/** Text that any database column and any terminal can take, so that it can't make storing the result fail. */
function printable(text: string): string {
  return text.slice(0, MAX_LOAD_ERROR_LENGTH).replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "\uFFFD");
}

/** A sandbox that holds a submission. It may say one thing for each thing that it is asked, and no more. */
export class Contestant {
  readonly peer: Peer;
  /** The key of the module that is being loaded. */
  loading: string | undefined;
  /** Once a call or a driver has gone in, nothing that it says may reach the agent. */
  hasSeenHiddenInput = false;
  #unanswered = 0;

  constructor(peer: Peer, files: FileTree) {
    this.peer = peer;
    for (const [path, content] of files) this.#send({ type: "write", path, base64: content.toString("base64") });
  }

  get isIdle(): boolean {
    return this.peer.isAlive && this.#unanswered === 0 && this.loading === undefined;
  }

  listen(listener: ContestantListener): void {
    this.peer.listener = {
      onLine: (line) => this.#hear(line, listener),
      onGone: (how) => listener.onLost(`The code ${how}.`),
      onFault: (error) => listener.onFault(error),
    };
    if (!this.peer.isAlive) listener.onLost("The code has ended.");
  }

  load(request: Omit<Extract<ToShim, { type: "load" }>, "type">): void {
    this.loading = request.key;
    if (request.driver !== undefined) this.hasSeenHiddenInput = true;
    this.#send({ ...request, type: "load" });
  }

  relay(call: Buffer): void {
    this.hasSeenHiddenInput = true;
    this.#unanswered += 1;
    this.peer.write(call);
  }

  #send(message: ToShim): void {
    this.peer.write(toLine(message));
  }

  #hear(line: Buffer, listener: ContestantListener): void {
    if (isRelayed(line) && this.#unanswered > 0) {
      this.#unanswered -= 1;
      return listener.onReply(line);
    }
    const status = this.loading === undefined ? undefined : readLoadStatus(line);
    if (!status) return listener.onLost("The code wrote to the grader's channel, descriptor 3.");
    if (status.error !== undefined) return listener.onLost(printable(status.error));
    this.loading = undefined;
    listener.onLoaded();
  }
}
