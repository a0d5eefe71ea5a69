// The `.bouts` folder of a checkout: what Bouts and the agent tell each other, apart from the code.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Telemetry } from "../../../generated/types.ts";
import { BoutsError, reasonOf } from "../errors.ts";

export const PROMPT_FILE = ".bouts/prompt.md";
export const RESULTS_FILE = ".bouts/results.json";
const TELEMETRY_FILE = ".bouts/telemetry.json";
export const DELIVERABLES_FOLDER = ".bouts/deliverables";
const STATE_FILE = ".bouts/state.json";

export interface State {
  attempt_id: string;
  /** The last submission from this folder, and a hash of its files and written deliverables. */
  submission_id?: string;
  work_hash?: string;
}

export function deliverableFile(id: string): string {
  return `${DELIVERABLES_FOLDER}/${id}.md`;
}

function faulty(file: string, fault: string): BoutsError {
  return new BoutsError(`${file} ${fault}`, { code: "file_error" });
}

/** The full path of a note, which may not exist yet. It refuses to go through a link. */
function locate(folder: string, note: string): string {
  let path = folder;
  for (const name of note.split("/")) {
    path = join(path, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw faulty(path, "is a link, and Bouts follows none. Put the real thing there.");
    }
  }
  return path;
}

/** Without a byte-order mark, and with LF line ends. A missing note is empty. */
function readNote(folder: string, note: string): string {
  const file = locate(folder, note);
  if (!existsSync(file)) return "";
  if (!lstatSync(file).isFile()) throw faulty(file, "is not a plain file. Remove it.");
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll(/\r\n?/g, "\n");
  } catch {
    throw faulty(file, "is not UTF-8 text. Save it as UTF-8.");
  }
}

function readObject(folder: string, note: string): Record<string, unknown> | undefined {
  const text = readNote(folder, note);
  if (text.trim() === "") return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
    throw new Error("it must begin with {");
  } catch (error) {
    throw faulty(join(folder, note), `is not a JSON object (${reasonOf(error)}). Mend it.`);
  }
}

/** A reader sees the old note or the new one, never half of it. */
export function writeNote(folder: string, note: string, text: string): void {
  mkdirSync(locate(folder, DELIVERABLES_FOLDER), { recursive: true });
  const draft = locate(folder, `${note}.new`);
  writeFileSync(draft, `${text}\n`);
  renameSync(draft, join(folder, note));
}

/** Telemetry goes with one iteration only. */
export function forgetTelemetry(folder: string): void {
  rmSync(join(folder, TELEMETRY_FILE), { force: true, recursive: true });
}

export function isCheckout(folder: string): boolean {
  return existsSync(join(folder, STATE_FILE));
}

export function readState(folder: string): State {
  const { attempt_id, submission_id, work_hash } = readObject(folder, STATE_FILE) ?? {};
  if (typeof attempt_id !== "string" || attempt_id === "") {
    throw faulty(join(folder, STATE_FILE), 'names no attempt. It should hold {"attempt_id": "att_..."}.');
  }
  const hasSent = typeof submission_id === "string" && typeof work_hash === "string";
  return hasSent ? { attempt_id, submission_id, work_hash } : { attempt_id };
}

export function writeState(folder: string, state: State): void {
  writeNote(folder, STATE_FILE, JSON.stringify(state, null, 2));
}

/** The text of a written deliverable, whatever the letter case of its file's name. Empty if there is none. */
export function readDeliverable(folder: string, id: string): string {
  const place = locate(folder, DELIVERABLES_FOLDER);
  const names = existsSync(place) ? readdirSync(place) : [];
  const wanted = `${id}.md`;
  const name = names.includes(wanted) ? wanted : names.find((other) => other.toLowerCase() === wanted.toLowerCase());
  return name ? readNote(folder, `${DELIVERABLES_FOLDER}/${name}`).trim() : "";
}

export function readTelemetry(folder: string): Telemetry | undefined {
  const telemetry = readObject(folder, TELEMETRY_FILE);
  const notList = ["tool_calls", "test_runs", "file_changes"].find(
    (list) => telemetry?.[list] !== undefined && !Array.isArray(telemetry[list]),
  );
  if (notList) throw faulty(join(folder, TELEMETRY_FILE), `has a "${notList}" that is not a list. Mend it.`);
  return telemetry;
}
