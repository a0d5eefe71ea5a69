import { isUtf8 } from "node:buffer";
import type { FileChange, FileContent } from "../../../generated/types.ts";
import { invalidRequest, type FieldError } from "./errors.ts";
import { pathFault, type FileChanges } from "./file-tree.ts";

const FEW_CONTROLS = 1024;
const [TAB, LINE_FEED, CARRIAGE_RETURN, SPACE] = [0x09, 0x0a, 0x0d, 0x20];

/** JSON takes six bytes for most control characters, and a binary file that holds little but zeros is valid UTF-8. */
function isFullOfControls(content: Buffer): boolean {
  let room = FEW_CONTROLS + content.length / 4;
  for (let at = 0; at < content.length && room >= 0; at++) {
    const byte = content[at] ?? SPACE;
    if (byte < SPACE && byte !== TAB && byte !== LINE_FEED && byte !== CARRIAGE_RETURN) room--;
  }
  return room < 0;
}

export function fileToJson(path: string, content: Buffer): FileContent {
  const encoding = isUtf8(content) && !isFullOfControls(content) ? "utf8" : "base64";
  return { path, content: content.toString(encoding), encoding };
}

/** The file's new bytes, `null` to delete it, or what is wrong with its `content`. */
function contentOf(file: FileChange): Buffer | null | string {
  if (file.delete) return file.content === undefined ? null : "can't be given for a file that is being deleted";
  if (file.content === undefined) return "is required, unless delete is true";
  if (file.encoding !== "base64") {
    return file.content.isWellFormed() ? Buffer.from(file.content) : "has half of a surrogate pair; send it as base64";
  }
  const bytes = Buffer.from(file.content, "base64");
  const unpadded = (text: string): string => text.replace(/={1,2}$/, "");
  return unpadded(bytes.toString("base64")) === unpadded(file.content.replace(/\s/g, ""))
    ? bytes
    : "is not valid Base64";
}

/** Reads the `files` of a request body, or refuses them with every fault named. */
export function changesFromJson(files: readonly FileChange[]): FileChanges {
  const changes = new Map<string, Buffer | null>();
  const errors: FieldError[] = [];
  for (const [index, file] of files.entries()) {
    const fault = changes.has(file.path) ? "is repeated; give each path once" : pathFault(file.path);
    if (fault)
      errors.push({ pointer: `/files/${index}/path`, detail: `${JSON.stringify(file.path.slice(0, 200))} ${fault}` });
    const content = contentOf(file);
    if (typeof content === "string") errors.push({ pointer: `/files/${index}/content`, detail: content });
    else changes.set(file.path, content);
    if (errors.length >= 10) break;
  }
  if (errors.length > 0) throw invalidRequest(errors);
  return changes;
}
