import type { Dirent } from "node:fs";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "../platform/errors.ts";
import { type FileTree, MAX_TREE_BYTES, MAX_TREE_FILES, pathFault } from "../platform/file-tree.ts";

/** What editors, file managers and test runs leave behind. */
const LITTER =
  /^(__pycache__|__MACOSX|\.(pytest|mypy|ruff)_cache|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*|\..*\.sw[op]|.*(\.pyc|~))$/i;

/** Either file marks a challenge, so that one with a missing or misnamed manifest is reported, not passed over. */
const MARK_OF_A_CHALLENGE = /^(challenge\.ya?ml|briefing\.md)$/i;

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Each of `dirs` is a challenge folder or a folder of them. Returns the challenge folders, each once. */
export async function findChallengeFolders(dirs: string[]): Promise<string[]> {
  const found = (await Promise.all(dirs.map(challengesIn))).flat();
  return [...new Map(found.map((dir) => [resolve(dir), dir])).values()];
}

async function challengesIn(dir: string): Promise<string[]> {
  if (await isChallenge(dir)) return [dir];
  const found: string[] = [];
  for (const entry of await list(dir)) {
    const path = join(dir, entry.name);
    if (entry.isSymbolicLink()) throw linkRefusal(path);
    if (entry.isDirectory() && !entry.name.startsWith(".") && (await isChallenge(path))) found.push(path);
  }
  if (found.length > 0) return found;
  throw new InputError(
    `${dir} has no challenge.yaml, nor has any folder in it. Start a challenge with "bouts challenges new DIR".`,
  );
}

async function isChallenge(dir: string): Promise<boolean> {
  return (await list(dir)).some((entry) => MARK_OF_A_CHALLENGE.test(entry.name));
}

/** Reads every file of a challenge folder but litter. It follows no link, and reads nothing of an oversized folder. */
export async function readChallengeFolder(dir: string): Promise<FileTree> {
  const paths: string[] = [];
  for await (const path of walk(dir)) {
    if (paths.push(path) > MAX_TREE_FILES) {
      throw new InputError(`${dir} has more than ${MAX_TREE_FILES} files, the most that a challenge may have.`);
    }
  }
  const files = await Promise.all(paths.map(async (path) => ({ path, size: (await stat(join(dir, path))).size })));
  if (files.reduce((total, { size }) => total + size, 0) > MAX_TREE_BYTES) {
    const largest = files.reduce((a, b) => (a.size >= b.size ? a : b)).path;
    const limit = `${MAX_TREE_BYTES / 2 ** 20} MB`;
    throw new InputError(`${dir} is over ${limit}, the most that a challenge may be. Its largest file is ${largest}.`);
  }
  const read = async (path: string) => [path, await readFile(join(dir, path)).catch(unreadable(dir))] as const;
  return new Map(await Promise.all(paths.map(read)));
}

export async function writeChallengeFolder(dir: string, folder: FileTree): Promise<void> {
  try {
    for (const [path, content] of folder) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), content, { flag: "wx" });
    }
  } catch (error) {
    throw new InputError(`${dir} can't be written: ${messageOf(error)}`);
  }
}

/** Like `pathFault`, for a file of a challenge. */
export function challengePathFault(path: string): string | undefined {
  return /(^|\/)\.git(\/|$)/i.test(path)
    ? "is refused, as a repository's history can hold the solution. Move .git out of the challenge folder"
    : pathFault(path);
}

async function* walk(root: string, prefix = ""): AsyncGenerator<string> {
  for (const entry of await list(join(root, prefix))) {
    const path = prefix + entry.name;
    const shown = join(root, path);
    const fault = challengePathFault(path);
    if (fault) throw new InputError(`${JSON.stringify(shown)} ${fault}.`);
    if (entry.isSymbolicLink()) throw linkRefusal(shown);
    if (entry.isDirectory()) yield* walk(root, `${path}/`);
    else if (entry.isFile()) yield path;
    else throw new InputError(`${shown} is a pipe, a socket or a device. A challenge holds plain files only.`);
  }
}

async function list(dir: string): Promise<Dirent[]> {
  const entries = await readdir(dir, { withFileTypes: true }).catch(unreadable(dir));
  return entries.filter(({ name }) => !LITTER.test(name)).toSorted((a, b) => inNaturalOrder(a.name, b.name));
}

function unreadable(dir: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`The folder ${dir} can't be read: ${messageOf(error)}`);
  };
}

function linkRefusal(path: string): InputError {
  return new InputError(`${path} is a link, and links are never followed. Put a copy of its target there.`);
}
