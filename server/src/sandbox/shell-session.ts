import { randomUUID } from "node:crypto";
import { messageOf, PlatformFault } from "../platform/errors.ts";
import type { FileTree } from "../platform/file-tree.ts";
import { bashCommand, insideText } from "./inside-files.ts";
import { OutputCap } from "./output.ts";
import type { Caps, Sandbox, SandboxExit, SandboxHost } from "./types.ts";
import { Workspace } from "./workspace.ts";

export interface ShellRequest {
  verb: "run" | "write";
  argument: string;
  input?: Buffer;
  /** Stops the job when it aborts. */
  stop: AbortSignal;
  outputBytes: number;
}

export interface ShellAnswer {
  code: number;
  output: string;
  outputCut: boolean;
  /** Set if the sandbox ended before it answered. */
  death?: SandboxExit;
}

const SERVE_COMMAND = bashCommand(insideText("shell.sh"));
const CODE_DIGITS = 3;
const STOP_GRACE_MS = 3000;

/** One sandbox that runs `inside/shell.sh`, and the server's end of that script's protocol. */
export class ShellSession {
  readonly workspace: Workspace;
  /** Set once the sandbox has ended by its own doing. */
  death: SandboxExit | undefined;
  readonly #sandbox: Sandbox;
  readonly #marker: string;
  /** What background jobs print between requests goes nowhere. */
  #onOutput: ((piece: Buffer) => void) | undefined;
  #onEnd: (() => void) | undefined;
  readonly #ended: Promise<unknown>;
  #hasEnded = false;

  static async start(host: SandboxHost, files: FileTree, caps: Partial<Caps>): Promise<ShellSession> {
    const marker = randomUUID();
    const command = [...SERVE_COMMAND, marker];
    const sandbox = await host.start({ command, files, caps: { ...caps, seconds: Infinity }, keepsPriority: true });
    try {
      return new ShellSession(sandbox, marker);
    } catch (error) {
      await sandbox.kill();
      throw new PlatformFault(`The shell's workspace could not be opened: ${messageOf(error)}`, { cause: error });
    }
  }

  private constructor(sandbox: Sandbox, marker: string) {
    this.workspace = new Workspace(sandbox.workspaceOnHost);
    this.#sandbox = sandbox;
    this.#marker = marker;
    const dropped = new OutputCap(0);
    sandbox.channel.on("data", (piece: Buffer) => {
      if (this.#onOutput) this.#onOutput(piece);
      else dropped.admit(piece, sandbox.channel);
    });
    this.#ended = sandbox.exited
      .then((exit) => (this.death = exit))
      .catch(() => {})
      .finally(() => {
        this.#hasEnded = true;
        this.#onEnd?.();
      });
  }

  async ask({ verb, argument, input, stop, outputBytes }: ShellRequest): Promise<ShellAnswer> {
    const { channel, stdin } = this.#sandbox;
    const cap = new OutputCap(outputBytes);
    const pieces: Buffer[] = [];
    let grace: NodeJS.Timeout | undefined;
    const stopJob = (): void => {
      channel.write("\0");
      grace = setTimeout(() => void this.#sandbox.kill(), STOP_GRACE_MS);
    };
    stop.addEventListener("abort", stopJob);
    channel.write(`${verb}\0${argument}\0`);
    if (input) stdin.write(input);
    const code = await this.#readAnswer((piece) => {
      const kept = cap.admit(piece, channel);
      if (kept.length > 0) pieces.push(kept);
    });
    stop.removeEventListener("abort", stopJob);
    clearTimeout(grace);
    const printed = { output: Buffer.concat(pieces).toString(), outputCut: cap.isCut };
    // The kernel may have ended only the job for passing a cap. The watchdog must not blame the next one.
    if (code !== undefined && !this.#sandbox.enforceCaps()) return { code, ...printed };
    await this.#ended;
    const death = await this.#sandbox.exited;
    return { code: death.code, ...printed, death };
  }

  async close(): Promise<void> {
    await this.#sandbox.kill();
    await this.#ended;
    this.workspace.close();
  }

  /** Passes on the output up to the marker. Gives the exit code, or nothing if the sandbox ends first. */
  #readAnswer(onOutput: (piece: Buffer) => void): Promise<number | undefined> {
    const trailerBytes = this.#marker.length + CODE_DIGITS;
    let held = Buffer.alloc(0);
    return new Promise((resolve) => {
      const finish = (lastOutput: Buffer, code?: number): void => {
        this.#onOutput = this.#onEnd = undefined;
        onOutput(lastOutput);
        resolve(code);
      };
      this.#onEnd = () => finish(held);
      this.#onOutput = (piece) => {
        const bytes = Buffer.concat([held, piece]);
        const at = bytes.indexOf(this.#marker);
        if (at >= 0 && at + trailerBytes <= bytes.length) {
          const digits = bytes.toString("latin1", at + this.#marker.length, at + trailerBytes);
          // A command can find the marker and print it, which spoils only its own answer.
          return finish(bytes.subarray(0, at), /^\d+$/.test(digits) ? Number(digits) : 1);
        }
        // The last bytes may be the start of the trailer.
        onOutput(bytes.subarray(0, -trailerBytes));
        held = bytes.subarray(-trailerBytes);
      };
      if (this.#hasEnded) finish(held);
    });
  }
}
