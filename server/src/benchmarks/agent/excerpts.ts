import { isUtf8 } from "node:buffer";
import { InputError } from "../../platform/errors.ts";
import type { FileTree } from "../../platform/file-tree.ts";
import { takeTurns } from "../../platform/turns.ts";

// What the reading tools give back. Each is bounded, and says so where it leaves something out.

const MAX_OUTPUT_CHARS = 16_000;
const MAX_READ_CHARS = 32_000;
const MAX_LISTED_FILES = 200;
const MAX_MATCHES = 100;
const MAX_MATCH_CHARS = 200;

/** Keeps both ends of a long text, since errors and summaries come last. */
export function withoutMiddle(text: string, maxChars = MAX_OUTPUT_CHARS): string {
  if (text.length <= maxChars) return text;
  const half = maxChars / 2;
  return `${text.slice(0, half)}\n[${text.length - maxChars} characters were cut here.]\n${text.slice(-half)}`;
}

/** The file at `path`, or the files below it. */
function pathsAt(files: FileTree, path: string): string[] {
  const paths = [...files.keys()].filter((other) => path === "" || other === path || other.startsWith(`${path}/`));
  if (paths.length > 0 || path === "") return paths.toSorted();
  throw new InputError(`There is no plain file or folder of files at ${path}. Links are not followed.`);
}

export function listFiles(files: FileTree, folder = ""): string {
  const paths = pathsAt(files, folder);
  const more = paths.length - MAX_LISTED_FILES;
  return [...paths.slice(0, MAX_LISTED_FILES), ...(more > 0 ? [`[and ${more} more]`] : [])].join("\n");
}

export function readFrom(files: FileTree, path: string, startLine: number): string {
  const content = files.get(path);
  if (!content) return listFiles(files, path);
  if (!isUtf8(content)) throw new InputError(`${path} isn't UTF-8 text. It has ${content.length} bytes.`);
  const text = content.toString();
  let start = 0;
  for (let line = 1; line < startLine; line++) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0) throw new InputError(`${path} has only ${line} lines.`);
  }
  const part = text.slice(start, start + MAX_READ_CHARS);
  if (start + part.length === text.length) return part;
  const lines = part.includes("\n") ? part.split("\n").slice(0, -1) : [part];
  return `${lines.join("\n")}\n[Cut here. Go on with start_line ${startLine + lines.length}.]`;
}

/** For plain text, not a pattern: a model's regular expression could occupy the server for hours. */
export async function searchFiles(files: FileTree, path: string, text: string): Promise<string> {
  const wanted = text.toLowerCase();
  const matches: string[] = [];
  const turn = takeTurns();
  for (const file of pathsAt(files, path)) {
    if (turn.isOver()) await turn.next();
    const content = files.get(file)?.toString() ?? "";
    if (!content.toLowerCase().includes(wanted)) continue;
    for (const [index, line] of content.split("\n").entries()) {
      if (!line.toLowerCase().includes(wanted)) continue;
      if (matches.length === MAX_MATCHES) return [...matches, "[There are more matches.]"].join("\n");
      matches.push(`${file}:${index + 1}:${line.slice(0, MAX_MATCH_CHARS)}`);
    }
  }
  return matches.join("\n") || "No line has that text.";
}
