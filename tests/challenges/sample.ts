import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "mocha";
import { readScaffold } from "../../server/src/challenges/scaffold.ts";
import { applyChanges, type FileTree } from "../../server/src/platform/file-tree.ts";

export const sample = await readScaffold("javascript");

export function textOf(path: string, folder: FileTree = sample) {
  return String(folder.get(path));
}

/** The scaffold with some files replaced. `null` deletes. */
export function sampleWith(changes: Record<string, string | Uint8Array | null>) {
  const entries = Object.entries(changes).map(
    ([path, text]) => [path, text === null ? null : Buffer.from(text)] as const,
  );
  return applyChanges(sample, new Map(entries));
}

/** Call it in a `describe`. The function that it returns makes empty folders, which are removed afterwards. */
export function useScratchFolders() {
  let root: string;
  before(async () => {
    root = await mkdtemp(join(tmpdir(), "bouts-challenges-"));
  });
  after(() => rm(root, { recursive: true, force: true }));
  return () => mkdtemp(join(root, "case-"));
}
