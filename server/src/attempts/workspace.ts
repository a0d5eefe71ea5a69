import type { FileChange, WorkspaceSize } from "../../../generated/types.ts";
import type { Revision } from "../challenges/revisions.ts";
import { query, type Db, type Transaction } from "../platform/database.ts";
import { Problem } from "../platform/errors.ts";
import { changesFromJson } from "../platform/file-json.ts";
import {
  applyChanges,
  foldersOf,
  MAX_TREE_BYTES,
  MAX_TREE_FILES,
  type FileChanges,
  type FileTree,
} from "../platform/file-tree.ts";
import { filesFromPieces, packFiles, type PieceRow } from "../platform/stored-files.ts";
import type { AttemptRow } from "./store.ts";

// A workspace is stored as its differences from the starter, so starting an attempt copies nothing.

interface SizeRow {
  path: string;
  size: number | null;
}

/** Past this, one read of a whole workspace beats a search for each path, whatever plan Postgres has kept. */
const FEW_PATHS = 16;

/** Sizes in bytes by path. `null` is a deleted file. */
type Sizes = ReadonlyMap<string, number | null>;

export async function readWorkspace(db: Db, revision: Revision, attemptId: string): Promise<FileTree> {
  const rows = await query<PieceRow>(db)`
    select path, start, bytes from workspace_changes, pieces_of(content) where attempt_id = ${attemptId}`;
  return applyChanges(revision.starter, await filesFromPieces(rows));
}

/** The workspace as it was when the submission was made. */
export async function readSnapshot(db: Db, revision: Revision, submissionId: string): Promise<FileTree> {
  const rows = await query<PieceRow>(db)`
    select path, start, bytes from submission_changes, pieces_of(content) where submission_id = ${submissionId}`;
  return applyChanges(revision.starter, await filesFromPieces(rows));
}

export async function readWorkspaceFile(
  db: Db,
  revision: Revision,
  attemptId: string,
  path: string,
): Promise<Buffer | undefined> {
  const rows = await query<PieceRow>(db)`
    select path, start, bytes from workspace_changes, pieces_of(content) where attempt_id = ${attemptId} and path = ${path}`;
  return (rows.length > 0 ? await filesFromPieces(rows) : revision.starter).get(path) ?? undefined;
}

/** At least the stored changes at, above and below the given paths: all that a change to those can collide with. */
async function changesNear(db: Db, attemptId: string, paths: string[]): Promise<Sizes> {
  const rows = await (paths.length > FEW_PATHS ? allSizes(db, attemptId) : sizesAround(db, attemptId, paths));
  return new Map(rows.map((row) => [row.path, row.size]));
}

function allSizes(db: Db, attemptId: string): Promise<SizeRow[]> {
  return query<SizeRow>(
    db,
  )`select path, length(content) as size from workspace_changes where attempt_id = ${attemptId}`;
}

function sizesAround(db: Db, attemptId: string, paths: string[]): Promise<SizeRow[]> {
  const atOrAbove = [...new Set([...paths, ...paths.flatMap(foldersOf)])];
  return query<SizeRow>(db)`
    select path, length(content) as size from workspace_changes where attempt_id = ${attemptId} and path = any(${atOrAbove})
    union all
    select below.* from unnest(${paths}::text[]) as folder, lateral (
      select path, length(content) from workspace_changes
      where attempt_id = ${attemptId} and path > folder || '/' and path < folder || '0' offset 0) below`;
}

function refuseCollisions(candidates: Iterable<string>, isFile: (path: string) => boolean): void {
  for (const path of candidates) {
    const folder = isFile(path) && foldersOf(path).find(isFile);
    if (!folder) continue;
    const detail = `${JSON.stringify(folder)} would be both a file and the folder of ${JSON.stringify(path)}.`;
    throw new Problem(422, "path_conflict", `${detail} Delete one of them, or use another path.`);
  }
}

function tooLarge(amount: string, limit: string): Problem {
  return new Problem(
    413,
    "workspace_too_large",
    `The workspace would hold ${amount}, and the limit is ${limit}. Delete files.`,
  );
}

/** Reads a request's files. More than could replace every file of a full workspace are refused unread. */
export function requestedChanges(files: readonly FileChange[] = []): FileChanges {
  if (files.length > 2 * MAX_TREE_FILES) throw tooLarge(`${files.length} changed files`, `${MAX_TREE_FILES} files`);
  return changesFromJson(files);
}

/** Checks the workspace that `changes` would make, and gives its size. */
function sizeAfter(attempt: AttemptRow, revision: Revision, stored: Sizes, changes: FileChanges): WorkspaceSize {
  const sizeNow = (path: string): number | undefined =>
    stored.has(path) ? (stored.get(path) ?? undefined) : revision.starter.get(path)?.length;
  let { file_count, total_bytes } = attempt;
  for (const [path, content] of changes) {
    const size = sizeNow(path);
    file_count += Number(content !== null) - Number(size !== undefined);
    total_bytes += (content?.length ?? 0) - (size ?? 0);
  }
  if (file_count > MAX_TREE_FILES) throw tooLarge(`${file_count} files`, `${MAX_TREE_FILES}`);
  if (total_bytes > MAX_TREE_BYTES) throw tooLarge(`${total_bytes} bytes`, `${MAX_TREE_BYTES / 2 ** 20} MB`);

  const coversStarterFolder = [...changes.keys()].some((path) => revision.starterFolders.has(path));
  refuseCollisions(
    [...changes.keys(), ...stored.keys(), ...(coversStarterFolder ? revision.starter.keys() : [])],
    (path) => (changes.has(path) ? changes.get(path) !== null : sizeNow(path) !== undefined),
  );
  return { file_count, total_bytes };
}

/** Lays changes, whose paths are valid, over the workspace of an attempt that the caller has locked. */
export async function changeWorkspace(
  trx: Transaction,
  revision: Revision,
  attempt: AttemptRow,
  changes: FileChanges,
  now: Date,
): Promise<WorkspaceSize> {
  if (changes.size === 0) return { file_count: attempt.file_count, total_bytes: attempt.total_bytes };
  const size = sizeAfter(attempt, revision, await changesNear(trx, attempt.id, [...changes.keys()]), changes);
  const different = new Map<string, Buffer | null>();
  const likeStarter: string[] = [];
  for (const [path, content] of changes) {
    const original = revision.starter.get(path);
    if (original ? content?.equals(original) : content === null) likeStarter.push(path);
    else different.set(path, content);
  }
  // All but the insert is the same for each pack. Most changes are one pack, and so one statement.
  for await (const { paths, starts, lengths, bytes } of packFiles(trx, different)) {
    await query(trx)`
      with dropped as (delete from workspace_changes where attempt_id = ${attempt.id} and path = any(${likeStarter})),
      written as (
        insert into workspace_changes (attempt_id, changed_at, path, content)
        select ${attempt.id}, ${now}, path, substring(coalesce(${bytes}, (select take_sent_pieces())) from start for length)
        from unnest(${paths}::text[], ${starts}::int[], ${lengths}::int[]) as file (path, start, length)
        on conflict (attempt_id, path) do update set content = excluded.content, changed_at = excluded.changed_at)
      update attempts set file_count = ${size.file_count}, total_bytes = ${size.total_bytes} where id = ${attempt.id}`;
  }
  return size;
}
