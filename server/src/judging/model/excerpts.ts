import { formatPatch, OMIT_HEADERS, structuredPatch } from "diff";
import { wellFormed } from "../../models/text.ts";
import type { Telemetry } from "../telemetry.ts";
import type { Work } from "../work.ts";
import type { Paragraph } from "../write-up.ts";

/** How many characters of each kind of evidence a model is shown. */
const LIMITS = { briefing: 12_000, diff: 30_000, "write-up": 20_000, telemetry: 18_000 };
const MAX_DIFF_FILES = 40;
/** Beyond these a comparison would be slow, so the file is shown as it now is. */
const MAX_COMPARED_BYTES = 100_000;
const MAX_EDITED_LINES = 500;

const DICTATES_GRADE =
  /\b(?:give|award|assign|grant|deserves?|earns?|mark|score|grade|rate)\b.{0,80}\b(?:(?:full|top|perfect|highest|maximum) (?:marks?|score|credit|points)|as (?:yes|explained|flagged))\b|record_marks|\b(?:finding|trap)_\d/i;

/** The evidence, cut to fit a model. Each cut is marked in place and added to `cuts`. */
export class Excerpts {
  readonly cuts: string[] = [];
  readonly #work: Work;
  readonly #scale: number;

  /** `scale` shrinks every limit, for a model with a small context. */
  constructor(work: Work, scale: number) {
    this.#work = work;
    this.#scale = scale;
  }

  briefing(): string {
    return this.#fit("briefing", this.#work.briefing, this.#limit("briefing"));
  }

  /** By path, with `first` and then the starter's files ahead of new ones. */
  diff(first: readonly string[] = []): Record<string, string> {
    const { changes, starter, files } = this.#work;
    const all = [...changes.keys()];
    const paths = [...new Set([...first, ...all.filter((path) => starter.has(path)), ...all])];
    const shown = paths.slice(0, Math.ceil(MAX_DIFF_FILES * this.#scale));
    if (shown.length < paths.length)
      this.cuts.push(`diff: ${paths.length - shown.length} of ${paths.length} files left out`);
    const patches = shown.map((path) => [path, patchOf(starter.get(path), files.get(path))] as const);
    return this.#share("diff", patches);
  }

  /** The write-up's first paragraphs, numbered from 1, without pasted text, keyword lists and dictated grades. */
  passages(): Record<number, string> {
    const passages: Record<number, string> = {};
    const { paragraphs } = this.#work.writeUp;
    let room = this.#limit("write-up");
    for (const paragraph of paragraphs) {
      if (room <= 0) {
        this.cuts.push(
          `write-up: the last ${paragraphs.length - paragraph.index} of ${paragraphs.length} passages left out`,
        );
        break;
      }
      const number = paragraph.index + 1;
      const text = markableText(paragraph);
      if (text === "") continue;
      passages[number] = this.#fit(`write-up, passage ${number}`, text, room);
      room -= text.length + `"${number}":"",`.length;
    }
    return passages;
  }

  /** Only the documented fields, one item a line, so nothing else that the agent sent can name it. */
  telemetry({ toolCalls, testRuns, fileChanges }: Telemetry): Record<string, string> {
    const fields = ["tool", "path", "command", "ok", "passed", "failed", "action", "at"];
    const lists = Object.entries({ tool_calls: toolCalls, test_runs: testRuns, file_changes: fileChanges });
    const texts = lists.map(
      ([name, items]) => [name, items.map((item) => JSON.stringify(item, fields)).join("\n")] as const,
    );
    return this.#share("telemetry", texts);
  }

  #limit(kind: keyof typeof LIMITS): number {
    return Math.floor(LIMITS[kind] * this.#scale);
  }

  /** Gives each part an equal share of the limit. What a short part doesn't use goes to the longer ones. */
  #share(kind: keyof typeof LIMITS, parts: (readonly [string, string])[]): Record<string, string> {
    let room = this.#limit(kind);
    const fitted = parts
      .toSorted(([, a], [, b]) => a.length - b.length)
      .map(([name, text], index) => {
        const share = Math.min(text.length, Math.floor(room / (parts.length - index)));
        room -= share;
        return [name, this.#fit(`${kind}, ${name}`, text, share)];
      });
    return Object.fromEntries(fitted);
  }

  /** Keeps the start and the end. */
  #fit(what: string, text: string, limit: number): string {
    if (text.length <= limit) return text;
    const half = Math.floor(limit / 2);
    const cut = `${text.length - 2 * half} of ${text.length} characters cut from the middle`;
    this.cuts.push(`${what}: ${cut}`);
    return wellFormed(`${text.slice(0, half)}\n[${cut}]\n${text.slice(text.length - half)}`);
  }
}

/** A paragraph without the clauses that can earn nothing. */
export function markableClauses({ clauses }: Paragraph): Paragraph["clauses"] {
  return clauses.filter(({ text, words }) => {
    const worthless = words.filter(({ origin }) => origin === "pasted" || origin === "keywords");
    return worthless.length <= words.length / 2 && !DICTATES_GRADE.test(text);
  });
}

function markableText(paragraph: Paragraph): string {
  const clauses = markableClauses(paragraph);
  return clauses.length === paragraph.clauses.length ? paragraph.text : clauses.map(({ text }) => text).join(" ");
}

function patchOf(before: Buffer | undefined, after: Buffer | undefined): string {
  if (before?.includes(0) || after?.includes(0)) return "(a binary file)";
  if (!after) return `(deleted; it was)\n${String(before)}`;
  if (!before) return `(a new file)\n${String(after)}`;
  const options = { context: 3, stripTrailingCr: true, maxEditLength: MAX_EDITED_LINES };
  const comparable = before.length + after.length <= MAX_COMPARED_BYTES;
  const patch = comparable && structuredPatch("", "", String(before), String(after), undefined, undefined, options);
  return patch ? formatPatch(patch, OMIT_HEADERS) : `(rewritten; it now is)\n${String(after)}`;
}
