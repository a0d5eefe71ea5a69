import { LRUCache } from "lru-cache";
import type { PinnedTest } from "../grading/types.ts";
import { query, queryRow, type Db } from "../platform/database.ts";
import { foldersOf, treeBytes } from "../platform/file-tree.ts";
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
  const files = await query<{ path: string; content: Buffer }>(db)`
    select path, content from revision_files where revision_id = ${id} order by path`;
  const source = parseChallenge(new Map(files.map((file) => [file.path, file.content])), row.manifest.slug);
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
