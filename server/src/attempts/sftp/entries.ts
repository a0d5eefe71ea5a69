import type { Revision } from "../../challenges/revisions.ts";
import { query, queryRow, type Db, type Transaction } from "../../platform/database.ts";

/** A file or a folder of a workspace. The workspace's own path is the empty one. */
export interface Entry {
  path: string;
  isFolder: boolean;
  size: number;
  changedAt: Date;
}

export interface WorkspaceRef {
  attemptId: string;
  revision: Revision;
}

interface Row {
  path: string;
  /** Null for a deleted file, and -1 for a folder. */
  size: number | null;
  changed_at: Date | null;
}

function folderEntry({ revision }: WorkspaceRef, path: string): Entry {
  return { path, isFolder: true, size: 0, changedAt: revision.publishedAt };
}

function starterEntry({ revision }: WorkspaceRef, path: string, content: Buffer): Entry {
  return { path, isFolder: false, size: content.length, changedAt: revision.publishedAt };
}

/** Every file, and every folder that is on record, at any depth below a folder. */
export async function entriesBelow(db: Db, workspace: WorkspaceRef, folder: string): Promise<Entry[]> {
  const { attemptId, revision } = workspace;
  const [from, to] = folder === "" ? ["", "\u{10FFFF}"] : [`${folder}/`, `${folder}0`];
  const rows = await query<Row>(db)`
    select path, -1 as size, null as changed_at from workspace_folders
    where attempt_id = ${attemptId} and path > ${from} and path < ${to}
    union all select path, length(content), changed_at from workspace_changes
    where attempt_id = ${attemptId} and path > ${from} and path < ${to}`;
  const files = new Map<string, Entry>();
  if (folder === "" || revision.starterFolders.has(folder)) {
    for (const [path, content] of revision.starter)
      if (path.startsWith(from)) files.set(path, starterEntry(workspace, path, content));
  }
  const folders: Entry[] = [];
  for (const { path, size, changed_at } of rows) {
    if (size === null) files.delete(path);
    else if (changed_at) files.set(path, { path, isFolder: false, size, changedAt: changed_at });
    else folders.push(folderEntry(workspace, path));
  }
  return [...folders, ...files.values()];
}

/** What lies directly in a folder. */
export async function entriesIn(db: Db, workspace: WorkspaceRef, folder: string): Promise<Entry[]> {
  const children = new Map<string, Entry>();
  for (const entry of await entriesBelow(db, workspace, folder)) {
    const slash = entry.path.indexOf("/", folder.length + 1);
    const child = slash === -1 ? entry : folderEntry(workspace, entry.path.slice(0, slash));
    if (!child.isFolder || !children.has(child.path)) children.set(child.path, child);
  }
  return [...children.values()];
}

export async function entryAt(db: Db, workspace: WorkspaceRef, path: string): Promise<Entry | undefined> {
  if (path === "") return folderEntry(workspace, path);
  const { attemptId, revision } = workspace;
  const row = await queryRow<Omit<Row, "path"> & { is_folder: boolean }>(db)`
    select length(c.content) as size, c.changed_at,
      exists (select from workspace_changes where attempt_id = at.id and path > at.path || '/' and path < at.path || '0' and content is not null)
      or exists (select from workspace_folders where attempt_id = at.id and path = at.path) as is_folder
    from (select ${attemptId}::text collate "C" as id, ${path}::text collate "C" as path) at
    left join workspace_changes c on c.attempt_id = at.id and c.path = at.path`;
  if (row.changed_at && row.size !== null) return { path, isFolder: false, size: row.size, changedAt: row.changed_at };
  const original = row.changed_at ? undefined : revision.starter.get(path);
  if (original) return starterEntry(workspace, path, original);
  const isFolder =
    row.is_folder || (revision.starterFolders.has(path) && (await entriesBelow(db, workspace, path)).length > 0);
  return isFolder ? folderEntry(workspace, path) : undefined;
}

/** Puts folders on record, and takes others off it. Gives how many the workspace had on record before. */
export async function recordFolders(
  trx: Transaction,
  attemptId: string,
  kept: string[],
  gone: string[] = [],
): Promise<number> {
  const { count } = await queryRow<{ count: number }>(trx)`
    with dropped as (delete from workspace_folders where attempt_id = ${attemptId} and path = any(${gone})),
    added as (insert into workspace_folders select ${attemptId}, unnest(${kept}::text[]) on conflict do nothing)
    select count(*)::int from workspace_folders where attempt_id = ${attemptId}`;
  return count;
}
