import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "../platform/errors.ts";
import { type FileTree, MAX_TREE_BYTES, MAX_TREE_FILES, pathFault } from "../platform/file-tree.ts";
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

  read(path: string): Buffer {
    const descend = (folder: number, [name = "", ...rest]: string[]): Buffer | undefined =>
      withEntry(folder, name, (entry) => (rest.length > 0 ? descend(entry, rest) : contentOf(entry, MAX_TREE_BYTES)));
    const content = descend(this.#top, path.split("/"));
    if (content) return content;
    throw new InputError(`There is no readable plain file at ${path}. Links are not followed.`);
  }

  files(): FileTree {
    const files = new Map<string, Buffer>();
    let room = MAX_TREE_BYTES;
    const visit = (entry: number, path: string): void => {
      const content = contentOf(entry, room);
      if (content === undefined) return visitFolder(entry, `${path}/`);
      room -= content.length;
      if (files.set(path, content).size > MAX_TREE_FILES) throw tooLarge();
    };
    const visitFolder = (folder: number, prefix: string): void => {
      for (const name of namesIn(`/proc/self/fd/${folder}`)) {
        if (name === "__pycache__" || pathFault(prefix + name)) continue;
        withEntry(folder, name, (entry) => visit(entry, prefix + name));
      }
    };
    visitFolder(this.#top, "");
    return files;
  }

  close(): void {
    closeSync(this.#top);
  }
}

/** Without O_NONBLOCK, opening a named pipe would wait for a writer. */
function withEntry<T>(folder: number, name: string, use: (entry: number) => T): T | undefined {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const entry = unlessGone(() => openSync(`/proc/self/fd/${folder}/${name}`, flags));
  if (entry === undefined) return undefined;
  try {
    return use(entry);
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
