import { posix } from "node:path";
import pLimit from "p-limit";
import { InputError, PlatformFault } from "../platform/errors.ts";
import { type FileTree, pathFault } from "../platform/file-tree.ts";
import { type ShellAnswer, type ShellRequest, ShellSession } from "./shell-session.ts";
import { type Caps, DEFAULT_CAPS, type SandboxExit, type SandboxHost, timerMs } from "./types.ts";

export interface RunOptions {
  /** On the wall clock. */
  seconds?: number;
  /** Stops the command, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface ShellResult {
  code: number;
  /** Standard output and standard error as they came. If the shell had to be restarted, a last line says why. */
  output: string;
  outputCut: boolean;
  timedOut: boolean;
  /** The cap that ended the shell, if one did. */
  exceeded: SandboxExit["exceeded"];
}

/**
 * A sandbox that lasts. Calls take their turns in order. Paths are relative to `/workspace`, or absolute within it.
 * What the agent got wrong rejects with an `InputError` that is fit to show it; only the host causes a `PlatformFault`.
 */
export interface Shell {
  /** Runs in a new bash in `/workspace`. Files and background jobs last; variables and `cd` don't. */
  run(command: string, options?: RunOptions): Promise<ShellResult>;
  read(path: string): Promise<Buffer>;
  write(path: string, content: Buffer): Promise<void>;
  /** The plain files, without `__pycache__`. Rejects if they are more than a file tree may hold. */
  files(): Promise<FileTree>;
  close(): Promise<void>;
}

const OUTPUT_BYTES = 64 * 1024;

/** `caps.outputBytes` and `caps.seconds` hold for each command; the other caps hold for the shell as a whole. */
export async function openShell(host: SandboxHost, files: FileTree, caps: Partial<Caps> = {}): Promise<Shell> {
  return new RestartingShell(host, files, caps, await ShellSession.start(host, files, caps));
}

/** When a command ends the sandbox, another one takes its place with the same files. */
class RestartingShell implements Shell {
  readonly #host: SandboxHost;
  readonly #caps: Partial<Caps>;
  readonly #queue = pLimit(1);
  readonly #closing = new AbortController();
  #session: ShellSession;
  /** What to go back to if the workspace is too large to carry over. */
  #lastGoodFiles: FileTree;
  /** Restarts that the next result must tell of. */
  #notes = "";
  #closed: Promise<void> | undefined;

  constructor(host: SandboxHost, files: FileTree, caps: Partial<Caps>, session: ShellSession) {
    this.#host = host;
    this.#caps = caps;
    this.#session = session;
    this.#lastGoodFiles = files;
  }

  run(command: string, { seconds, signal }: RunOptions = {}): Promise<ShellResult> {
    return this.#inTurn(async () => {
      if (command.includes("\0")) throw new InputError("A command can't contain a NUL character.");
      const { code, output, outputCut, timedOut, death } = await this.#ask(
        { verb: "run", argument: command },
        { seconds: seconds ?? this.#caps.seconds ?? DEFAULT_CAPS.seconds, signal },
      );
      const notes = this.#notes;
      this.#notes = "";
      return { code, output: output + notes, outputCut, timedOut, exceeded: death?.exceeded };
    });
  }

  read(path: string): Promise<Buffer> {
    return this.#inTurn(() => this.#session.workspace.read(filePath(path)));
  }

  write(path: string, content: Buffer): Promise<void> {
    return this.#inTurn(async () => {
      const file = filePath(path);
      const { code, output } = await this.#ask({
        verb: "write",
        argument: `${content.length} ${file}`,
        input: content,
      });
      if (code !== 0) throw new InputError(`${file} could not be written: ${output.trim() || "the shell ended"}`);
      this.#lastGoodFiles = withFile(this.#lastGoodFiles, file, content);
    });
  }

  files(): Promise<FileTree> {
    return this.#inTurn(async () => (this.#lastGoodFiles = await this.#session.workspace.files(this.#lastGoodFiles)));
  }

  close(): Promise<void> {
    this.#closing.abort(new PlatformFault("The shell has been closed."));
    return (this.#closed ??= this.#queue(() => this.#session.close()));
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue(() => {
      this.#closing.signal.throwIfAborted();
      return task();
    });
  }

  async #ask(
    request: Pick<ShellRequest, "verb" | "argument" | "input">,
    { seconds = DEFAULT_CAPS.seconds, signal }: RunOptions = {},
  ): Promise<ShellAnswer & { timedOut: boolean }> {
    await this.#restartIfDead();
    const signals = signal ? [signal, this.#closing.signal] : [this.#closing.signal];
    for (const each of signals) each.throwIfAborted();
    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    const timer = setTimeout(stop, timerMs(seconds));
    for (const each of signals) each.addEventListener("abort", stop);
    const outputBytes = this.#caps.outputBytes ?? OUTPUT_BYTES;
    const answer = await this.#session.ask({ ...request, stop: stopper.signal, outputBytes }).finally(() => {
      clearTimeout(timer);
      for (const each of signals) each.removeEventListener("abort", stop);
    });
    for (const each of signals) each.throwIfAborted();
    await this.#restartIfDead();
    return { ...answer, timedOut: stopper.signal.aborted };
  }

  async #restartIfDead(): Promise<void> {
    const dead = this.#session;
    if (dead.death === undefined) return;
    let kept = "The workspace's plain files were kept; links, file modes, /tmp and background jobs were not.";
    try {
      this.#lastGoodFiles = await dead.workspace.files(this.#lastGoodFiles);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      kept = "The workspace was too large to keep, so changes that commands made to it may have been undone.";
    }
    this.#session = await ShellSession.start(this.#host, this.#lastGoodFiles, this.#caps);
    await dead.close();
    const cause = dead.death.exceeded ? `passed its cap on ${dead.death.exceeded}` : "was killed";
    this.#notes += `\n[The shell ${cause} and has been restarted. ${kept}]\n`;
  }
}

/** The new file may stand where a folder was, or below what was a file. */
function withFile(files: FileTree, path: string, content: Buffer): FileTree {
  const kept = [...files].filter(([other]) => !other.startsWith(`${path}/`) && !path.startsWith(`${other}/`));
  return new Map(kept).set(path, content);
}

/** A path as a file tree has it, or "" for the workspace itself. It may be given relative or absolute. */
export function treePath(given: string): string {
  const path = posix.relative("/workspace", posix.resolve("/workspace", given));
  const fault = path && pathFault(path);
  if (fault) throw new InputError(`The path ${JSON.stringify(given)} must lie in /workspace, but it ${fault}.`);
  return path;
}

function filePath(given: string): string {
  const path = treePath(given);
  if (path === "") throw new InputError(`The path ${JSON.stringify(given)} must lie in /workspace, not be it.`);
  return path;
}
