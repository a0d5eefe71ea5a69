import { readdir } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Language } from "../grading/types.ts";
import { InputError } from "../platform/errors.ts";
import { applyChanges, type FileTree, subtree } from "../platform/file-tree.ts";
import { packageFile } from "../platform/package-files.ts";
import { readChallengeFolder, writeChallengeFolder } from "./folder.ts";
import { slugOfFolder } from "./manifest.ts";

/** Writes a small challenge that passes the publish check, for an author to edit. Returns its files' paths. */
export async function scaffoldChallenge(dir: string, language: Language): Promise<string[]> {
  slugOfFolder(basename(resolve(dir)));
  if ((await readdir(dir).catch(() => [])).length > 0) {
    throw new InputError(`${dir} is not empty. Name a new folder.`);
  }
  const folder = await readScaffold(language);
  await writeChallengeFolder(dir, folder);
  return [...folder.keys()].toSorted();
}

export async function readScaffold(language: Language): Promise<FileTree> {
  const templates = await readChallengeFolder(packageFile("server/src/challenges/scaffold"));
  return applyChanges(subtree(templates, "common"), subtree(templates, language));
}
