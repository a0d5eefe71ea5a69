import { InputError } from "../../platform/errors.ts";
import { foldersOf, MAX_TREE_BYTES, MAX_TREE_FILES, treeBytes, type FileTree } from "../../platform/file-tree.ts";
import { openShell, type RunOptions, type Shell, type ShellResult } from "../../sandbox/shell.ts";
import type { SandboxHost } from "../../sandbox/types.ts";

function ignoreInputError(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

/**
 * A play's files. They stay in memory until the first command needs a sandbox, and live in that from then on.
 * What the model got wrong rejects with an `InputError`.
 */
export class Workbench {
  readonly #host: SandboxHost;
  readonly #files: Map<string, Buffer>;
  #shell: Shell | undefined;

  constructor(host: SandboxHost, starter: FileTree) {
    this.#host = host;
    this.#files = new Map(starter);
  }

  async run(command: string, options: RunOptions): Promise<ShellResult> {
    this.#shell ??= await openShell(this.#host, this.#files);
    return this.#shell.run(command, options);
  }

  async write(path: string, content: Buffer): Promise<void> {
    if (this.#shell) return this.#shell.write(path, content);
    const files = this.#files;
    const above = foldersOf(path).find((folder) => files.has(folder));
    if (above) throw new InputError(`${path} could not be written: ${above} is a file.`);
    if (path === "" || [...files.keys()].some((other) => other.startsWith(`${path}/`))) {
      throw new InputError(`${path || "/workspace"} could not be written: it is a folder.`);
    }
    const bytes = treeBytes(files) - (files.get(path)?.length ?? 0) + content.length;
    if (bytes > MAX_TREE_BYTES || files.size + Number(!files.has(path)) > MAX_TREE_FILES) {
      throw new InputError(`${path} could not be written: the workspace is full.`);
    }
    files.set(path, content);
  }

  /** At least the file at `path`, or else those below it. One file is far quicker to read than all. */
  async filesAt(path: string): Promise<FileTree> {
    const content = await this.#shell?.read(path).catch(ignoreInputError);
    return content ? new Map([[path, content]]) : this.files();
  }

  /** An overfull workspace is the model's to mend, and the next call that needs the files tells it so. */
  filesUnlessTooMany(): Promise<FileTree | undefined> {
    return this.files().catch(ignoreInputError);
  }

  async files(): Promise<FileTree> {
    return this.#shell?.files() ?? new Map(this.#files);
  }

  async close(): Promise<void> {
    await this.#shell?.close();
  }
}
