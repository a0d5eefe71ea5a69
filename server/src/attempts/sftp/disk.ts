import { posix } from "node:path";
import type { Db, Transaction } from "../../platform/database.ts";
import { Problem } from "../../platform/errors.ts";
import { foldersOf, MAX_TREE_FILES, pathFault, type FileChanges } from "../../platform/file-tree.ts";
import { requireOpen, type AttemptServices } from "../lifecycle.ts";
import { lockAttempt, readAttempt, type AttemptRow } from "../store.ts";
import { changeWorkspace, readWorkspaceFile } from "../workspace.ts";
import { entriesBelow, entriesIn, entryAt, recordFolders, type Entry, type WorkspaceRef } from "./entries.ts";

export const ROOT = "/workspace";

export type SftpServices = Pick<AttemptServices, "db" | "log" | "now" | "readRevision" | "secrets">;

/** An attempt's workspace as a file system. Each call is one transaction, and is refused once the attempt has closed. */
export interface Disk {
  stat(path: string): Promise<Entry | undefined>;
  list(folder: string): Promise<Entry[]>;
  read(path: string): Promise<Buffer>;
  write(path: string, content: Buffer): Promise<void>;
  remove(path: string): Promise<void>;
  makeFolder(path: string): Promise<void>;
  removeFolder(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
}

export function noSuchFile(path: string): Problem {
  return new Problem(404, "file_not_found", `${posix.join(ROOT, path)} doesn't exist.`);
}

export function refusal(path: string, fault: string): Problem {
  return new Problem(422, "path_conflict", `${posix.join(ROOT, path)} ${fault}.`);
}

function checked(path: string): string {
  const fault = path === "" ? undefined : pathFault(path);
  if (fault) throw refusal(path, fault);
  return path;
}

/** A session starts in `/`, because OpenSSH takes a URL's path as relative. All that is in it is the workspace. */
export function isTop(clientPath: string): boolean {
  return posix.resolve("/", clientPath) === "/";
}

/** A client's path, as a path in the workspace. It is worked out from the text alone: there are no links to follow. */
export function workspacePath(clientPath: string): string {
  const absolute = posix.resolve("/", clientPath);
  if (absolute === ROOT || absolute.startsWith(`${ROOT}/`)) return checked(absolute.slice(ROOT.length + 1));
  throw new Problem(403, "outside_workspace", `Only ${ROOT} can be reached.`);
}

export function openDisk(services: SftpServices, workspace: WorkspaceRef): Disk {
  const { db, now } = services;
  const { attemptId, revision } = workspace;

  function open(attempt: AttemptRow | undefined): AttemptRow {
    if (!attempt) throw noSuchFile("");
    requireOpen(attempt, now());
    return attempt;
  }

  async function reading<Result>(read: Promise<Result>): Promise<Result> {
    const [attempt, result] = await Promise.all([readAttempt(db, attemptId), read]);
    open(attempt);
    return result;
  }

  function changing(
    work: (trx: Transaction, apply: (changes: FileChanges) => Promise<unknown>) => Promise<unknown>,
  ): Promise<void> {
    return db.transaction(async (trx) => {
      const attempt = open(await lockAttempt(trx, attemptId));
      await work(trx, (changes) => changeWorkspace(trx, revision, attempt, changes, now()));
    });
  }

  async function existing(from: Db, path: string, kind?: "file" | "folder"): Promise<Entry> {
    const entry = await entryAt(from, workspace, path);
    if (!entry) throw noSuchFile(path);
    if (kind && entry.isFolder !== (kind === "folder")) throw refusal(path, `is not a ${kind}`);
    return entry;
  }

  async function contentOf(from: Db, path: string): Promise<Buffer> {
    const content = await readWorkspaceFile(from, revision, attemptId, path);
    if (!content) throw noSuchFile(path);
    return content;
  }

  async function keepFolders(trx: Transaction, kept: string[], gone: string[] = []): Promise<void> {
    const before = await recordFolders(trx, attemptId, kept, gone);
    if (before >= 2 * MAX_TREE_FILES && gone.length === 0) throw refusal("", "has too many folders");
  }

  return {
    stat: (path) => reading(entryAt(db, workspace, path)),
    list: (folder) => reading(existing(db, folder, "folder").then(() => entriesIn(db, workspace, folder))),
    read: (path) => reading(contentOf(db, path)),
    write: (path, content) => changing((_, apply) => apply(new Map([[path, content]]))),

    remove: (path) =>
      changing(async (trx, apply) => {
        await existing(trx, path, "file");
        await apply(new Map([[path, null]]));
        await keepFolders(trx, foldersOf(path), [path]);
      }),

    makeFolder: (path) =>
      changing(async (trx) => {
        if (await entryAt(trx, workspace, path)) throw refusal(path, "exists already");
        await existing(trx, foldersOf(path).at(-1) ?? "", "folder");
        await keepFolders(trx, [...foldersOf(path), path]);
      }),

    removeFolder: (path) =>
      changing(async (trx) => {
        await existing(trx, path, "folder");
        if (path === "" || (await entriesBelow(trx, workspace, path)).length > 0) throw refusal(path, "is not empty");
        await keepFolders(trx, foldersOf(path), [path]);
      }),

    rename: (from, to) =>
      changing(async (trx, apply) => {
        const source = await existing(trx, from);
        if (from === to) return;
        if (from === "" || to.startsWith(`${from}/`)) throw refusal(from, "can't be moved into itself");
        const target = await entryAt(trx, workspace, to);
        if (target && (target.isFolder || source.isFolder)) throw refusal(to, "exists already");
        await existing(trx, foldersOf(to).at(-1) ?? "", "folder");

        const entries = source.isFolder ? [source, ...(await entriesBelow(trx, workspace, from))] : [source];
        const moved = (path: string): string => checked(to + path.slice(from.length));
        const changes = new Map<string, Buffer | null>();
        for (const { path } of entries.filter((entry) => !entry.isFolder)) {
          changes.set(moved(path), await contentOf(trx, path)).set(path, null);
        }
        await apply(changes);
        const folders = entries.filter((entry) => entry.isFolder).map((entry) => entry.path);
        await keepFolders(trx, [...foldersOf(from), ...folders.map(moved)], folders);
      }),
  };
}
