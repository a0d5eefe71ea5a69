import { createHash } from "node:crypto";

/** Plain files by relative POSIX path. Folders are implied, and there are no links. */
export type FileTree = ReadonlyMap<string, Buffer>;

/** Files to lay over a tree. `null` deletes. */
export type FileChanges = ReadonlyMap<string, Buffer | null>;

export const MAX_TREE_FILES = 2000;
export const MAX_TREE_BYTES = 50 * 1024 * 1024;

const MAX_PATH_BYTES = 1024;
const MAX_NAME_BYTES = 255;
const MAX_PATH_DEPTH = 32;

/** Says why `path` can't name a file in a tree, as the end of a sentence about it; `undefined` if it can. */
export function pathFault(path: string): string | undefined {
  if (path === "") return "is empty";
  if (path.includes("\0")) return "contains a NUL character";
  if (/[\p{Cc}\p{Cs}]/u.test(path)) return "contains a control character or broken Unicode";
  if (/^(\/|[a-z]:[\\/])/i.test(path)) return "is absolute; give it relative to the workspace";
  if (path.includes("\\")) return "contains a backslash; separate folders with /";
  const bytes = Buffer.byteLength(path);
  if (bytes > MAX_PATH_BYTES) return `is longer than ${MAX_PATH_BYTES} bytes`;
  const names = path.split("/");
  if (names.includes("..")) return 'contains "..", which could leave the workspace';
  if (names.includes(".") || names.includes("")) return 'has an empty or "." part; write it like src/index.js';
  if (names.length > MAX_PATH_DEPTH) return `is more than ${MAX_PATH_DEPTH} folders deep`;
  if (bytes > MAX_NAME_BYTES && names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)) {
    return `has a part longer than ${MAX_NAME_BYTES} bytes`;
  }
  return undefined;
}

/** The folders above a path, outermost first: `a/b/c.js` gives `a` and `a/b`. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) folders.push(path.slice(0, end));
  return folders;
}

export function applyChanges(tree: FileTree, changes: FileChanges): FileTree {
  const result = new Map(tree);
  for (const [path, content] of changes) {
    if (content === null) result.delete(path);
    else result.set(path, content);
  }
  return result;
}

/** What must be laid over `before` to get `after`. */
export function changesBetween(before: FileTree, after: FileTree): FileChanges {
  const changes = new Map<string, Buffer | null>();
  for (const [path, content] of after) {
    const old = before.get(path);
    if (old !== content && !old?.equals(content)) changes.set(path, content);
  }
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
  return changes;
}

/** The files under `folder`, with paths relative to it. */
export function subtree(tree: FileTree, folder: string): FileTree {
  const prefix = `${folder}/`;
  const inside = [...tree].filter(([path]) => path.startsWith(prefix));
  return new Map(inside.map(([path, content]) => [path.slice(prefix.length), content]));
}

/** Bytes that are equal for equal contents, in whatever order they are listed, and differ for all others. */
export function* partsOf(files: FileChanges): Generator<Buffer> {
  for (const [path, content] of [...files].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    yield Buffer.from(`${path}\0${content?.length}\0`);
    if (content) yield content;
  }
}

export function digestOf(files: FileChanges): string {
  return partsOf(files)
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex");
}

/** How many files and folders it has. */
export function entriesIn(tree: FileTree): number {
  return tree.size + new Set([...tree.keys()].flatMap(foldersOf)).size;
}

export function treeBytes(tree: FileTree): number {
  let total = 0;
  for (const content of tree.values()) total += content.length;
  return total;
}
