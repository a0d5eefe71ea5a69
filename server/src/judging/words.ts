import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";

/** Splits identifiers at case changes and underscores, and keeps numbers and comparison operators. */
const WORD =
  /\p{Lu}{2,40}s(?!\p{Ll})|\p{Lu}{1,40}(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]{1,40}|\d{1,40}|[<>!=]==?|\|\||&&|\?\?/gu;
const CONTRACTED_NOT = /\b(?:cannot|can['’]t|won['’]t)\b|n['’]t\b/gi;
const POSSESSIVE = /['’]s\b/g;

/** Words that a phrase matches with or without. */
const FILLER = wordSet("a an the is are was were be been being its their do does did has have had");

/** Words that hold a sentence together. A list of keywords has next to none. */
const GLUE = wordSet(`
  ${[...FILLER].join(" ")} i we it they them this that these those each every both all any one two only same other
  of in on at to for from with without into by as over under before after between during until while when where which
  what how why so because since if then than but not no never can could will would should must now also still there`);

/** Forms that no stemmer joins. */
const SAME_WORD = new Map(
  Object.entries({
    not: "no never without",
    write: "wrote written",
    overwrite: "overwrote overwritten",
    lose: "lost loss",
    run: "ran",
    hold: "held",
    send: "sent",
    keep: "kept",
    throw: "threw thrown",
    catch: "caught",
    take: "took taken",
    grow: "grew grown growth",
    break: "broke broken",
    build: "built",
    pay: "paid",
    fail: "failure failures",
    index: "indices",
    expire: "expiry",
  }).flatMap(([word, forms]) => forms.split(" ").map((form) => [form, word] as const)),
);

const stems = new LRUCache<string, string>({ max: 20_000 });

/** The lower-case words of a text, with `isn't` as `is not`. */
export function wordsOf(text: string): string[] {
  const words = text.replace(CONTRACTED_NOT, " not").replace(POSSESSIVE, "").match(WORD) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** What the forms of a word have in common, in British and American spelling alike. */
export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = stemmer((SAME_WORD.get(word) ?? word).replace(/(?<=...)is(?=(?:e[drs]?|ing|ations?)$)/, "iz"));
    stems.set(word, stem);
  }
  return stem;
}

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

export function isGlue(word: string): boolean {
  return GLUE.has(word);
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
