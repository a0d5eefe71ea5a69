import { basename, resolve } from "node:path";
import { rubricSchema } from "../judging/rubric.ts";
import { InputError } from "../platform/errors.ts";
import { applyChanges, digestOf, type FileTree, foldersOf, subtree } from "../platform/file-tree.ts";
import { challengePathFault, readChallengeFolder } from "./folder.ts";
import { MANIFEST_FILE, parseManifest } from "./manifest.ts";
import { readText, readYaml } from "./text-file.ts";
import type { ChallengeSource, Manifest } from "./types.ts";

export const RUBRIC_FILE = "hidden/rubric.yaml";
const BRIEFING_FILE = "briefing.md";
const WRONG_SOLUTIONS = ["hardcoded", "naive", "partial"] as const;

export async function readChallenge(dir: string): Promise<ChallengeSource> {
  return parseChallenge(await readChallengeFolder(dir), basename(resolve(dir)));
}

/** Understands a challenge's files. Throws an `InputError` that gives the file, the key and what was expected. */
export function parseChallenge(folder: FileTree, folderName: string): ChallengeSource {
  for (const path of folder.keys()) {
    const fault = challengePathFault(path);
    if (fault) throw new InputError(`${JSON.stringify(path)} ${fault}.`);
  }
  const manifest = parseManifest(requiredFile(folder, MANIFEST_FILE), folderName);
  const briefing = readProse(BRIEFING_FILE, requiredFile(folder, BRIEFING_FILE));
  const rubric = optionalFile(folder, RUBRIC_FILE);
  const starter = requiredFolder(folder, "workspace", "the starter's files");
  const overStarter = (path: string): FileTree =>
    layOver(starter, requiredFolder(folder, path, "the files that differ from the starter"), path);
  const reference = overStarter("reference/files");
  const digest = digestOf(folder);
  return {
    folder,
    digest,
    manifest,
    briefing,
    starter,
    hidden: {
      digest,
      language: manifest.language,
      files: hiddenTestFiles(folder),
      existingSuites: existingSuites(manifest, folder, reference),
      reference,
    },
    rubric: rubric && readYaml(RUBRIC_FILE, rubric, rubricSchema),
    referenceDeliverables: referenceDeliverables(manifest, folder),
    solutions: Object.fromEntries(
      wrongSolutions(folder).map((name) => [name, overStarter(`hidden/solutions/${name}`)]),
    ),
  };
}

export function deliverableFile(id: string): string {
  return `reference/deliverables/${id}.md`;
}

/** A near miss such as `Rubric.yml` is an error, since passing over it would change scores without a word. */
function optionalFile(folder: FileTree, path: string): Buffer | undefined {
  if (folder.has(path)) return folder.get(path);
  const nearMiss = [...folder.keys()].find((other) => other.toLowerCase().replace(/\.yml$/, ".yaml") === path);
  if (nearMiss) throw new InputError(`${nearMiss}: expected the name ${path}. Rename it.`);
  return undefined;
}

function requiredFile(folder: FileTree, path: string): Buffer {
  const content = optionalFile(folder, path);
  if (!content) throw new InputError(`${path} is missing. Every challenge folder has one.`);
  return content;
}

function requiredFolder(folder: FileTree, path: string, contents: string): FileTree {
  const files = subtree(folder, path);
  if (files.size === 0) throw new InputError(`${path}/ is missing or empty; expected ${contents}.`);
  return files;
}

function readProse(path: string, content: Buffer): string {
  const text = readText(path, content).trim();
  if (text === "") throw new InputError(`${path} is empty; expected Markdown text.`);
  return `${text}\n`;
}

function layOver(starter: FileTree, files: FileTree, origin: string): FileTree {
  const tree = applyChanges(starter, files);
  const clash = [...tree.keys()].flatMap(foldersOf).find((path) => tree.has(path));
  if (clash) throw new InputError(`${clash} is both a file and a folder once ${origin}/ is laid over workspace/.`);
  return tree;
}

function hiddenTestFiles(folder: FileTree): FileTree {
  const files = requiredFolder(folder, "hidden", "hidden tests, in files named like rules.test.ts");
  return new Map([...files].filter(([path]) => `hidden/${path}` !== RUBRIC_FILE && !path.startsWith("solutions/")));
}

function existingSuites(
  manifest: Manifest,
  folder: FileTree,
  reference: FileTree,
): ChallengeSource["hidden"]["existingSuites"] {
  return manifest.existing_suites.map(({ file, module, entry_points, protect_arguments }, index) => {
    const key = `${MANIFEST_FILE}: existing_suites[${index}]`;
    if (!folder.has(`hidden/${file}`)) {
      throw new InputError(`${key}.file: expected a path under hidden/, but there is no hidden/${file}`);
    }
    if (!reference.has(module)) {
      throw new InputError(`${key}.module: expected a file of workspace/ or reference/files/, found "${module}"`);
    }
    return { file, module, entryPoints: entry_points, protectsArguments: protect_arguments };
  });
}

function referenceDeliverables(manifest: Manifest, folder: FileTree): Record<string, string> {
  const written = manifest.deliverables.flatMap(({ id, format }) => {
    const content = format === "markdown" && optionalFile(folder, deliverableFile(id));
    return content ? [[id, readProse(deliverableFile(id), content)] as const] : [];
  });
  return Object.fromEntries(written);
}

function wrongSolutions(folder: FileTree): (typeof WRONG_SOLUTIONS)[number][] {
  const paths = [...subtree(folder, "hidden/solutions").keys()];
  const stray = paths.find((path) => !WRONG_SOLUTIONS.some((name) => path.startsWith(`${name}/`)));
  if (stray) {
    throw new InputError(`hidden/solutions/${stray}: expected it in a folder named ${WRONG_SOLUTIONS.join(" or ")}.`);
  }
  return WRONG_SOLUTIONS.filter((name) => paths.some((path) => path.startsWith(`${name}/`)));
}
