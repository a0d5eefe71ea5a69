import { readdir } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Language } from "../grading/types.ts";
import { InputError } from "../platform/errors.ts";
import { type FileTree, subtree } from "../platform/file-tree.ts";
import { packageFile } from "../platform/package-files.ts";
import { readChallengeFolder, writeChallengeFolder } from "./folder.ts";
import { slugOfFolder } from "./manifest.ts";
import { plainTemplates } from "./templates.ts";

/** What the templates in `scaffold/common/` leave open. */
const WORDS = {
  javascript: {
    file: "src/bill.js",
    name: "splitBill",
    error: "RangeError",
    testCommand: "node --test tests/*.test.js",
  },
  python: {
    file: "bill.py",
    name: "split_bill",
    error: "ValueError",
    testCommand: "python3 -m unittest discover -s tests -t .",
  },
};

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
  const files = [...subtree(templates, "common"), ...subtree(templates, language)];
  const fill = (template: Buffer): Buffer =>
    Buffer.from(plainTemplates.renderString(template.toString(), { language, ...WORDS[language] }));
  return new Map(
    files.map(([path, content]) =>
      path.endsWith(".eta") ? [path.slice(0, -".eta".length), fill(content)] : [path, content],
    ),
  );
}
