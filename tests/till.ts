// "The Till": a small challenge in each language. Its starter scores 12.5, its partial fix 37.5, its reference 100.
import { readFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import type { ChallengeUpload, IterationRequest } from "../sdk/src/index.ts";
import { readChallengeFolder } from "../server/src/challenges/folder.ts";
import { fileToJson } from "../server/src/platform/file-json.ts";
import { packageFile } from "../server/src/platform/package-files.ts";

/** It is in the hidden tests, the rubric and the reference, and must reach no agent. */
export const MARKER = "zqx-hidden-marker";

type Language = "js" | "py";

export interface TillOptions {
  language?: Language;
  /** Laid over challenge.yaml. */
  manifest?: Record<string, unknown>;
  /** Laid over the folder. */
  files?: Record<string, string>;
}

export function tillFolder(language: Language = "js") {
  return packageFile(`tests/fixtures/till-${language}`);
}

export async function tillTree({ language, manifest, files = {} }: TillOptions) {
  const folder = new Map(await readChallengeFolder(tillFolder(language)));
  folder.set("challenge.yaml", Buffer.from(stringify({ ...parse(String(folder.get("challenge.yaml"))), ...manifest })));
  for (const [path, content] of Object.entries(files)) folder.set(path, Buffer.from(content));
  return folder;
}

export async function till(slug: string, options: TillOptions = {}): Promise<ChallengeUpload> {
  return {
    folder_name: slug,
    files: Array.from(await tillTree(options), ([path, content]) => fileToJson(path, content)),
  };
}

/** An iteration that changes only a comment, fixes half, or fixes everything. */
export function fix(quality: "none" | "partial" | "full", number = 1, language: Language = "js") {
  const folder = { none: "workspace", partial: "hidden/solutions/partial", full: "reference/files" }[quality];
  const source = readFileSync(`${tillFolder(language)}/${folder}/till.${language}`, "utf8");
  const content = `${source.replaceAll(MARKER, "")}\n${language === "js" ? "//" : "#"} edited\n`;
  const cause =
    quality === "full" ? "The total ignored each line's quantity, so it was never multiplied." : "Not sure yet.";
  return {
    iteration_number: number,
    files: [{ path: `till.${language}`, content }],
    deliverables: { "root-cause": cause },
  } satisfies IterationRequest;
}
