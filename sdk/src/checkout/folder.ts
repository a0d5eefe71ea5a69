// A workspace as a folder on disk.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { FileChange, FileContent } from "../../../generated/types.ts";
import { BoutsError, reasonOf } from "../errors.ts";

const MAX_FILES = 2000;
const MAX_MEGABYTES = 50;

/** Never written and never sent. A `.git` from a server could make git run commands. */
const RESERVED = /^\.bouts(\/|$)|(^|\/)\.git(\/|$)/i;

/** What tools, editors and coding agents leave behind, and where secrets are kept. */
const LITTER = new RegExp(
  `(^|/)(${[
    "node_modules|__pycache__|\\.?venv|\\.(pytest|mypy|ruff)_cache|\\.hypothesis|\\.coverage|[^/]*\\.pyc",
    "\\.DS_Store|Thumbs\\.db|desktop\\.ini|\\.idea|\\.vscode|\\.[^/]*\\.sw[op]|[^/]*~",
    "\\.claude|\\.codex|\\.cursor|\\.gemini|\\.aider[^/]*|\\.env|\\.env\\.local",
  ].join("|")})(/|$)`,
  "i",
);

export interface FolderChanges {
  files: FileChange[];
  /** Links, sockets and the like, which a workspace can't hold. */
  leftOut: string[];
  /** Of all the files that count, changed or not. */
  digest: string;
}

/** Turns the file system's errors, which name the path and the cause, into the SDK's. */
export function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof BoutsError) throw error;
    throw new BoutsError(`Can't use the folder: ${reasonOf(error)}.`, { code: "file_error", cause: error });
  }
}

/** Makes sure that there is an empty folder. */
export function claimFolder(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    const message = `${folder} is not empty, and Bouts overwrites nothing. Choose a new or empty folder.`;
    throw new BoutsError(message, { code: "folder_not_empty" });
  }
  mkdirSync(folder, { recursive: true });
}

/** On Windows, a colon names a drive or a stream, and a name's last dots and spaces are dropped. */
export function requireSafePath(path: string): void {
  const unsafeName = process.platform === "win32" ? /^$|[. ]$|[\\:\p{Cc}]/u : /^\.{0,2}$|[\\\p{Cc}]/u;
  if (!path.split("/").some((name) => unsafeName.test(name))) return;
  const message = `The server sent the path ${JSON.stringify(path)}, which can't be kept inside a folder.`;
  throw new BoutsError(message, { code: "unsafe_path" });
}

function bytesOf({ content, encoding }: FileContent): Buffer {
  return Buffer.from(content, encoding);
}

/** Fills a folder that was claimed. It checks every path before it writes any, and replaces no file. */
export function writeFiles(folder: string, files: FileContent[]): void {
  for (const { path } of files) requireSafePath(path);
  for (const file of files.filter(({ path }) => !RESERVED.test(path))) {
    const target = join(folder, file.path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytesOf(file), { flag: "wx" });
  }
}

/** Litter is left out unless the workspace holds it already. No link is followed. */
function listFiles(folder: string, known: Iterable<string>): { paths: string[]; leftOut: string[] } {
  const tracked = new Set<string>();
  for (const path of known) for (const end of path.matchAll(/\/|$/g)) tracked.add(path.slice(0, end.index));
  const paths: string[] = [];
  const leftOut: string[] = [];
  let bytes = 0;
  const visit = (prefix: string): void => {
    for (const name of readdirSync(join(folder, prefix))) {
      const path = prefix + name;
      if (RESERVED.test(path) || (LITTER.test(path) && !tracked.has(path))) continue;
      const entry = lstatSync(join(folder, path));
      if (entry.isDirectory()) visit(`${path}/`);
      else if (!entry.isFile()) leftOut.push(path);
      else if (paths.push(path) > MAX_FILES || (bytes += entry.size) > MAX_MEGABYTES * 2 ** 20) {
        const limit = `the ${MAX_FILES} files or ${MAX_MEGABYTES} MB that a workspace may hold`;
        const message = `At ${JSON.stringify(path)}, the folder passes ${limit}. Delete what isn't part of the work.`;
        throw new BoutsError(message, { code: "workspace_too_large" });
      }
    }
  };
  visit("");
  return { paths, leftOut };
}

/** What must be laid over the server's `workspace` to make it the same as the folder. */
export function changesIn(folder: string, workspace: FileContent[]): FolderChanges {
  const before = new Map(workspace.filter(({ path }) => !RESERVED.test(path)).map((file) => [file.path, file]));
  const { paths, leftOut } = listFiles(folder, before.keys());
  const files: FileChange[] = [];
  const hash = createHash("sha256");
  for (const path of paths.toSorted()) {
    const bytes = readFileSync(join(folder, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
    const earlier = before.get(path);
    before.delete(path);
    if (earlier && bytesOf(earlier).equals(bytes)) continue;
    // JSON spends six bytes on a NUL.
    const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf8" : "base64";
    files.push({ path, content: bytes.toString(encoding), encoding });
  }
  for (const path of before.keys()) files.push({ path, delete: true });
  return { files, leftOut, digest: hash.digest("hex") };
}
