import { PlatformFault } from "../platform/errors.ts";
import { gatherWrites } from "../platform/gather-writes.ts";
import { afterIdling } from "../sandbox/idle-timer.ts";
import type { Sandbox, SandboxExit } from "../sandbox/types.ts";
import { LineSplitter, toLine } from "./wire/lines.ts";

const MAX_LINE_MB = 32;
const MAX_LINE_BYTES = MAX_LINE_MB * 1024 * 1024;
const MAX_COMPLAINT_LENGTH = 2000;
const READY_WITHIN_MS = 60_000;

export interface Listener {
  onLine(line: Buffer): void;
  /** `how` completes a sentence about the peer. */
  onGone(how: string): void;
  onFault(error: unknown): void;
}

const DEAF: Listener = { onLine() {}, onGone() {}, onFault() {} };

function describeExit({ code, exceeded }: SandboxExit): string {
  return exceeded ? `went over the cap on ${exceeded}` : `exited with code ${code}`;
}

/** A sandbox that speaks in lines: a runner or a shim. */
export class Peer {
  readonly sandbox: Sandbox;
  listener = DEAF;
  isAlive = true;
  /** The start of what it wrote to standard error. From a shim that has had files, this is hostile. */
  complaint = "";

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
    const splitter = new LineSplitter();
    sandbox.channel.on("error", () => {});
    sandbox.channel.on("data", (chunk: Buffer) => {
      if (!this.isAlive) return;
      for (const line of splitter.split(chunk)) this.listener.onLine(line);
      if (splitter.heldBytes > MAX_LINE_BYTES) this.#leave(`sent a message of more than ${MAX_LINE_MB} MB`);
    });
    sandbox.stdin.on("error", () => {}).end();
    sandbox.stdout.resume();
    sandbox.stderr.on("data", (chunk: Buffer) => {
      if (this.complaint.length < MAX_COMPLAINT_LENGTH)
        this.complaint += chunk.toString("utf8", 0, MAX_COMPLAINT_LENGTH);
    });
    sandbox.exited.then(
      (exit) => this.#leave(describeExit(exit)),
      (error: unknown) => {
        this.isAlive = false;
        this.listener.onFault(error);
      },
    );
  }

  /** Waits for the line with which a program says that it can take work. No submitted code has run by then. */
  async ready(): Promise<void> {
    let cancelTimeout: (() => void) | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        const onGone = (how: string): void => reject(new PlatformFault(`A grading sandbox ${how}. ${this.complaint}`));
        cancelTimeout = afterIdling(READY_WITHIN_MS, () => onGone("didn't start in time"));
        const onLine = (line: Buffer): void => (line.toString() === toLine({ type: "ready" }) ? resolve() : undefined);
        this.listener = { onLine, onGone, onFault: reject };
        if (!this.isAlive) onGone("has ended");
      });
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      cancelTimeout?.();
      this.ignore();
    }
  }

  ignore(): void {
    this.listener = DEAF;
  }

  /** Lines that are written in one turn leave in one write. */
  write(line: Buffer | string): boolean {
    const { channel } = this.sandbox;
    gatherWrites(channel);
    return channel.write(line);
  }

  async close(): Promise<void> {
    this.ignore();
    this.isAlive = false;
    // Whatever the host has to say of a sandbox that is no longer wanted changes no grade.
    await this.sandbox.kill().catch(() => {});
  }

  #leave(how: string): void {
    this.isAlive = false;
    this.listener.onGone(how);
  }
}
