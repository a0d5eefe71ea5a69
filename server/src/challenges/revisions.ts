import { LRUCache } from "lru-cache";
import type { PinnedTest } from "../grading/types.ts";
import { query, queryRow, type Db } from "../platform/database.ts";
import { applyChanges, foldersOf, treeBytes } from "../platform/file-tree.ts";
import { filesFromPieces, type PieceRow } from "../platform/stored-files.ts";
import { parseChallenge } from "./source.ts";
import type { ChallengeSource, Manifest } from "./types.ts";

/** A published challenge folder. It never changes. */
export interface Revision extends ChallengeSource {
  id: string;
  challengeId: string;
  tests: PinnedTest[];
  starterFolders: ReadonlySet<string>;
  publishedAt: Date;
}

/** Reads on the connection that it is given, so it is safe inside a transaction. */
export type RevisionReader = (db: Db, id: string) => Promise<Revision>;

const CACHE_BYTES = 64 * 1024 * 1024;

async function loadRevision(db: Db, id: string): Promise<Revision> {
  const row = await queryRow<{ challenge_id: string; manifest: Manifest; tests: PinnedTest[]; published_at: Date }>(db)`
    select challenge_id, manifest, tests, published_at from revisions where id = ${id}`;
  const pieces = await query<PieceRow>(db)`
    select path, start, bytes from revision_files, pieces_of(content) where revision_id = ${id}`;
  const source = parseChallenge(applyChanges(new Map(), await filesFromPieces(pieces)), row.manifest.slug);
  return {
    ...source,
    id,
    challengeId: row.challenge_id,
    manifest: row.manifest,
    tests: row.tests,
    starterFolders: new Set([...source.starter.keys()].flatMap(foldersOf)),
    publishedAt: row.published_at,
  };
}

export function createRevisionReader(): RevisionReader {
  const cache = new LRUCache<string, Revision>({
    max: 2000,
    maxSize: CACHE_BYTES,
    sizeCalculation: (revision) => treeBytes(revision.folder),
  });
  return async (db, id) => {
    const cached = cache.get(id);
    if (cached) return cached;
    const revision = await loadRevision(db, id);
    cache.set(id, revision);
    return revision;
  };
}
