import { LRUCache } from "lru-cache";
import {
  DENIES_OR_CONTRASTS,
  DENIES_WHAT_FOLLOWS,
  DENIES_WHAT_PRECEDES,
  NAMES_A_CAUSE,
  REFERS_BACK,
} from "./stance.ts";
import { isFiller, isGlue, stemOf, wordsOf } from "./words.ts";

export interface Paragraph {
  /** Counts from 0 through the write-up. */
  index: number;
  text: string;
  kind: "heading" | "prose" | "code";
  /** The heading that it stands under. */
  heading: Paragraph | undefined;
  clauses: Clause[];
}

export interface Clause {
  text: string;
  paragraph: Paragraph;
  words: Word[];
}

export interface Word {
  text: string;
  clause: Clause;
  /** A `name` is part of a path, an identifier or a number, of which honest write-ups have long lists. */
  kind: "glue" | "name" | "plain";
  /**
   * `own` is the agent's prose. `quoted` is code or a short piece of the given text, which can only back up the agent's
   * prose. `pasted` is a long piece of it, and `keywords` a stretch that is no sentence: both earn nothing.
   */
  origin: "own" | "quoted" | "pasted" | "keywords";
  /** Set where the clause says that this isn't so (`untrue`), or that it isn't the cause (`blameless`). */
  denied: "untrue" | "blameless" | undefined;
}

export interface WriteUp {
  paragraphs: Paragraph[];
  /** Without filler. */
  words: Word[];
  /** Where each stem stands in `words`. Two neighbours are also listed as one word, so `time zone` is `timezone`. */
  positions: ReadonlyMap<string, readonly number[]>;
  wasCut: boolean;
}

export const MAX_DELIVERABLE_CHARS = 50_000;

/** This many words in the given text's own order are a quotation, and a quotation beyond the limit is a paste. */
const QUOTATION_WORDS = 6;
const MAX_QUOTATION_WORDS = 50;
/** So many words in a row with at most one kind of glue word are a list of keywords. */
const KEYWORD_STRETCH = 20;

const NAME = /\d|\w[./_(]\w|\(\)|[a-z][A-Z]/;
const MAX_NAME_CHARS = 80;

const FENCE = /^\s{0,8}(?:```|~~~)/;
const HEADING = /^ {0,3}(?:#{1,6}\s|\*\*[^*]{1,80}\*\*:?\s{0,8}$)/;
const LIST_ITEM = /^\s{0,12}(?:[-*+|]|\d{1,3}[.)])\s/;
const CLAUSE_END = /(?<=[.!?;][*_"')]{0,2})\s|\n|, (?=but |whereas )/;

const quotationsOf = new LRUCache<string, ReadonlySet<string>>({
  maxSize: 100_000,
  sizeCalculation: (quotations) => quotations.size + 1,
  memoMethod: (given) => new Set(quotationsIn(wordsOf(given))),
});

/**
 * Reads Markdown deliverables into words that know their place, their origin and whether they are meant.
 * `given` is the prose that the agent was handed, which earns nothing when it is copied.
 */
export function readWriteUp(deliverables: readonly string[], given: string): WriteUp {
  const paragraphs: Paragraph[] = [];
  for (const text of deliverables) addParagraphs(paragraphs, text.slice(0, MAX_DELIVERABLE_CHARS));
  const everyWord: Word[] = [];
  for (const paragraph of paragraphs) {
    for (const text of paragraph.text.split(CLAUSE_END)) everyWord.push(...addClause(paragraph, text).words);
  }
  if (everyWord.length > 0) markCopies(everyWord, quotationsOf.memo(given));
  markKeywords(everyWord.filter((word) => word.origin === "own" && word.kind !== "name"));
  const words = everyWord.filter((word) => !isFiller(word.text));
  const wasCut = deliverables.some((text) => text.length > MAX_DELIVERABLE_CHARS);
  return { paragraphs, words, positions: positionsOf(words), wasCut };
}

/** Joins wrapped lines, and keeps a line break before each list item and each line of code. */
function addParagraphs(paragraphs: Paragraph[], markdown: string): void {
  let heading: Paragraph | undefined;
  let open: Paragraph | undefined;
  let inCode = false;
  for (const line of markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/)) {
    if (FENCE.test(line)) {
      inCode = !inCode;
      open = undefined;
    } else if (line.trim() === "") {
      if (!inCode) open = undefined;
    } else if (!inCode && HEADING.test(line)) {
      heading = { index: paragraphs.length, text: line.trim(), kind: "heading", heading: undefined, clauses: [] };
      paragraphs.push(heading);
      open = undefined;
    } else if (open) {
      open.text += (inCode || LIST_ITEM.test(line) ? "\n" : " ") + line.trim();
    } else {
      open = { index: paragraphs.length, text: line.trim(), kind: inCode ? "code" : "prose", heading, clauses: [] };
      paragraphs.push(open);
    }
  }
}

function addClause(paragraph: Paragraph, source: string): Clause {
  const text = source.replaceAll(/[*`]/g, "");
  const clause: Clause = { text, paragraph, words: [] };
  const origin = paragraph.kind === "code" ? "quoted" : "own";
  const denies = NAMES_A_CAUSE.test(text) ? DENIES_OR_CONTRASTS : DENIES_WHAT_FOLLOWS;
  for (const part of text.split(/(?=[,:—] )/)) {
    const denial = part.search(denies);
    const dismisses = DENIES_WHAT_PRECEDES.test(part);
    const add = (words: string, denied: Word["denied"]): void => {
      for (const chunk of words.split(/\s/)) {
        for (const word of wordsOf(chunk))
          clause.words.push({ text: word, clause, kind: kindOf(word, chunk), origin, denied });
      }
    };
    if (dismisses && REFERS_BACK.test(part)) dismiss(clause.words.length > 0 ? clause : paragraph.clauses.at(-1));
    add(denial < 0 ? part : part.slice(0, denial), dismisses ? "blameless" : undefined);
    if (denial >= 0) add(part.slice(denial), "untrue");
  }
  paragraph.clauses.push(clause);
  return clause;
}

/** The `by` of `off-by-one` holds no sentence together. */
function kindOf(word: string, chunk: string): Word["kind"] {
  if (chunk.length > MAX_NAME_CHARS) return "plain";
  if (NAME.test(chunk)) return "name";
  return isGlue(word) && !chunk.includes("-") ? "glue" : "plain";
}

/** Works backwards and stops at a dismissed word, so that no word is visited twice. */
function dismiss(clause: Clause | undefined): void {
  const words = clause?.words ?? [];
  const from = words.findLastIndex((word) => word.denied !== undefined) + 1;
  for (const word of words.slice(from)) word.denied = "blameless";
}

function quotationsIn(words: readonly string[]): string[] {
  return words.slice(QUOTATION_WORDS - 1).map((_, start) => words.slice(start, start + QUOTATION_WORDS).join(" "));
}

function markCopies(words: readonly Word[], quotations: ReadonlySet<string>): void {
  const copies: { start: number; end: number }[] = [];
  for (const [start, quotation] of quotationsIn(words.map((word) => word.text)).entries()) {
    if (!quotations.has(quotation)) continue;
    const last = copies.at(-1);
    if (last && start <= last.end) last.end = start + QUOTATION_WORDS;
    else copies.push({ start, end: start + QUOTATION_WORDS });
  }
  for (const { start, end } of copies) {
    for (const word of words.slice(start, end)) word.origin = end - start > MAX_QUOTATION_WORDS ? "pasted" : "quoted";
  }
}

/** A stretch runs from one kind of glue word to the next but one. */
function markKeywords(words: readonly Word[]): void {
  let start = 0;
  let afterGlue = 0;
  let glue: string | undefined;
  const endStretch = (end: number): void => {
    if (end - start >= KEYWORD_STRETCH) for (const word of words.slice(start, end)) word.origin = "keywords";
  };
  for (const [position, { text, kind }] of words.entries()) {
    if (kind !== "glue") continue;
    if (text !== glue) {
      endStretch(position);
      start = afterGlue;
      glue = text;
    }
    afterGlue = position + 1;
  }
  endStretch(words.length);
}

function positionsOf(words: readonly Word[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  const add = (word: string, position: number): void => {
    const stem = stemOf(word);
    const known = positions.get(stem);
    if (known) known.push(position);
    else positions.set(stem, [position]);
  };
  for (const [position, word] of words.entries()) {
    add(word.text, position);
    const next = words[position + 1];
    if (next?.clause === word.clause && !isGlue(next.text)) add(word.text + next.text, position);
  }
  return positions;
}
