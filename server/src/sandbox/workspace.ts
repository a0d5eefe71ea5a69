import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "../platform/errors.ts";
import { type FileTree, MAX_TREE_BYTES, MAX_TREE_FILES, pathFault } from "../platform/file-tree.ts";
import { takeTurns } from "../platform/turns.ts";
import { namesIn, unlessGone } from "./procfs.ts";
import { MB } from "./types.ts";

/**
 * Reads a sandbox's workspace from outside. Each name is opened in an open folder and never through a link, so nothing
 * inside can redirect a read, even while it happens. The files stay readable after the sandbox has ended.
 */
export class Workspace {
  readonly #top: number;

  constructor(pathOnHost: string) {
    this.#top = openSync(pathOnHost, constants.O_RDONLY | constants.O_DIRECTORY);
  }

  async read(path: string): Promise<Buffer> {
    const descend = (folder: number, [name = "", ...rest]: string[]): Promise<Buffer | undefined> =>
      withEntry(folder, name, async (entry) =>
        rest.length > 0 ? descend(entry, rest) : contentOf(entry, MAX_TREE_BYTES),
      );
    const content = await descend(this.#top, path.split("/"));
    if (content) return content;
    throw new InputError(`There is no readable plain file at ${path}. Links are not followed.`);
  }

  /** A file that is the same in `known` is given as that very buffer, so trees share their memory and compare quickly. */
  async files(known: FileTree): Promise<FileTree> {
    const files = new Map<string, Buffer>();
    const turn = takeTurns();
    let room = MAX_TREE_BYTES;
    const visit = async (entry: number, path: string): Promise<void> => {
      const content = contentOf(entry, room);
      if (content === undefined) return visitFolder(entry, `${path}/`);
      room -= content.length;
      const old = known.get(path);
      if (files.set(path, old?.equals(content) ? old : content).size > MAX_TREE_FILES) throw tooLarge();
    };
    const visitFolder = async (folder: number, prefix: string): Promise<void> => {
      for (const name of namesIn(`/proc/self/fd/${folder}`)) {
        if (turn.isOver()) await turn.next();
        if (name === "__pycache__" || pathFault(prefix + name)) continue;
        await withEntry(folder, name, (entry) => visit(entry, prefix + name));
      }
    };
    await visitFolder(this.#top, "");
    return files;
  }

  close(): void {
    closeSync(this.#top);
  }
}

/** Without O_NONBLOCK, opening a named pipe would wait for a writer. */
async function withEntry<T>(folder: number, name: string, use: (entry: number) => Promise<T>): Promise<T | undefined> {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const entry = unlessGone(() => openSync(`/proc/self/fd/${folder}/${name}`, flags));
  if (entry === undefined) return undefined;
  try {
    return await use(entry);
  } finally {
    closeSync(entry);
  }
}

/** `undefined` for anything but a plain file. A sparse file can be far larger than the disk that holds it. */
function contentOf(entry: number, maxBytes: number): Buffer | undefined {
  const stats = fstatSync(entry);
  if (!stats.isFile()) return undefined;
  if (stats.size > maxBytes) throw tooLarge();
  const content = Buffer.alloc(stats.size);
  return content.subarray(0, readSync(entry, content));
}

function tooLarge(): InputError {
  const limits = `${MAX_TREE_FILES} files or ${MAX_TREE_BYTES / MB} MB`;
  return new InputError(`The workspace holds more than ${limits}. Delete what isn't needed, or move it to /tmp.`);
}
