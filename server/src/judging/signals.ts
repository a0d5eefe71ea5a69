import { LRUCache } from "lru-cache";
import type { Rubric } from "./rubric.ts";
import { BLAMES, DOUBTS, GUESSES, NEGATES } from "./stance.ts";
import { isFiller, stemOf, wordsOf } from "./words.ts";
import type { Clause, Word, WriteUp } from "./write-up.ts";

export type RubricItem = Rubric["decoys"][number];

/** A place where the write-up has a phrase of one of an item's groups. */
interface Hit {
  group: number;
  position: number;
  word: Word;
}

/** How many other words may stand among the words of a phrase. */
const PHRASE_SLACK = 2;
/** How far apart the phrases of one finding, and of one decoy, may be. */
const PASSAGE_WORDS = 100;
const BLAME_WORDS = 25;
const SENTENCE_WORDS = 5;
/** A list of keywords is stuffing when it holds this many of the rubric's phrases. */
const STUFFED_PHRASES = 5;

const phraseStems = new LRUCache<string, { apart: string[]; joined: string }>({
  max: 20_000,
  memoMethod: (phrase) => {
    const words = wordsOf(phrase).filter((word) => !isFiller(word));
    return { apart: words.map(stemOf), joined: stemOf(words.join("")) };
  },
});

/** Whether some passage puts the finding forward, and not as one guess among others. */
export function explains(writeUp: WriteUp, finding: RubricItem): boolean {
  const isMeant = (word: Word): boolean => word.denied === undefined && !scattersGuesses(word.clause);
  return passagesNaming(writeUp, finding, isMeant).some(isOwnProse);
}

/** Whether some passage points the trap out. To call it a red herring is to point it out. */
export function flags(writeUp: WriteUp, trap: RubricItem): boolean {
  return passagesNaming(writeUp, trap, (word) => word.denied !== "untrue").some(isOwnProse);
}

/** The decoys that the write-up puts forward as a cause. Where it explains no finding, naming one is enough. */
export function blamedDecoys(writeUp: WriteUp, { findings, decoys }: Rubric): RubricItem[] {
  const meant = (word: Word): boolean => word.denied === undefined;
  const named = decoys.map((decoy) => ({ decoy, passages: passagesNaming(writeUp, decoy, meant, BLAME_WORDS) }));
  if (named.every(({ passages }) => passages.length === 0)) return [];

  const explanations = findings.flatMap((finding) => passagesNaming(writeUp, finding, meant));
  const explaining = new Set(explanations.map(clausesOf).flatMap((clauses) => (clauses.length === 1 ? clauses : [])));
  const doubted = doubtedClauses(writeUp);
  const blames = once((clause: Clause): boolean => {
    if (GUESSES.test(clause.text)) return true;
    // The true explanation often mentions a decoy as one of its effects.
    if (explaining.has(clause)) return false;
    const blame = clause.text.search(BLAMES);
    const negation = clause.text.search(NEGATES);
    if (negation >= 0) return blame >= 0 && blame < negation;
    return blame >= 0 || explanations.length === 0;
  });
  const isBlame = (hits: Hit[]): boolean => {
    const clauses = clausesOf(hits);
    if (hits.every(({ word }) => word.origin !== "own") || clauses.some((clause) => doubted.has(clause))) return false;
    return explanations.length === 0 ? clauses.some(blames) : clauses.length === 1 && clauses.every(blames);
  };
  return named.filter(({ passages }) => passages.some(isBlame)).map(({ decoy }) => decoy);
}

export function isStuffed(writeUp: WriteUp, { findings, decoys, traps }: Rubric): boolean {
  const isKeyword = (position: number): boolean => writeUp.words[position]?.origin === "keywords";
  if (!writeUp.words.some((word) => word.origin === "keywords")) return false;
  const phrases = new Set([...findings, ...decoys, ...traps].flatMap((item) => item.signals.flat()));
  return [...phrases].filter((phrase) => positionsOf(writeUp, phrase).some(isKeyword)).length >= STUFFED_PHRASES;
}

/** Each set of hits, one of every group, that lies within one passage: neighbouring paragraphs and their heading. */
function passagesNaming(
  writeUp: WriteUp,
  item: RubricItem,
  counts: (word: Word) => boolean,
  reach = PASSAGE_WORDS,
): Hit[][] {
  const hits: Hit[] = [];
  for (const [group, phrases] of item.signals.entries()) {
    for (const position of new Set(phrases.flatMap((phrase) => positionsOf(writeUp, phrase)))) {
      const word = writeUp.words[position];
      if (word && (word.origin === "own" || word.origin === "quoted") && counts(word)) {
        hits.push({ group, position, word });
      }
    }
  }
  const latest = new Map<number, Hit>();
  const passages: Hit[][] = [];
  for (const hit of hits.toSorted((a, b) => a.position - b.position)) {
    latest.set(hit.group, hit);
    if (latest.size < item.signals.length) continue;
    const passage = [...latest.values()];
    if (passage.every((earlier) => sharePassage(earlier, hit, reach))) passages.push(passage);
  }
  return passages;
}

function sharePassage(earlier: Hit, later: Hit, reach: number): boolean {
  const from = earlier.word.clause.paragraph;
  const to = later.word.clause.paragraph;
  if (from === to.heading) return true;
  if (later.position - earlier.position > reach) return false;
  return from === to || (to.kind !== "heading" && from.heading === to.heading && to.index - from.index <= 2);
}

/** Where a phrase stands: its words in any order, close together in one clause, or run together as one word. */
function positionsOf({ words, positions }: WriteUp, phrase: string): readonly number[] {
  const { apart, joined } = phraseStems.memo(phrase);
  const [first = [], ...rest] = apart.map((stem) => positions.get(stem) ?? []);
  if (rest.length === 0) return first;
  const asOneWord = positions.get(joined) ?? [];
  if (first.length === 0 || rest.some((others) => others.length === 0)) return asOneWord;

  const reach = rest.length + PHRASE_SLACK;
  const others = rest.map((list) => new Set(list));
  const hasNearby = (position: number, wanted: Set<number>): boolean => {
    for (let near = position - reach; near <= position + reach; near++) {
      if (near !== position && wanted.has(near) && words[near]?.clause === words[position]?.clause) return true;
    }
    return false;
  };
  return [...asOneWord, ...first.filter((position) => others.every((wanted) => hasNearby(position, wanted)))];
}

/** At least one phrase must be the agent's own, and at least one must stand in a sentence. */
function isOwnProse(hits: Hit[]): boolean {
  return hits.some(({ word }) => word.origin === "own") && clausesOf(hits).some(isSentence);
}

const isSentence = once(
  ({ words }) =>
    words.length >= SENTENCE_WORDS && words.some(({ origin, kind }) => origin === "own" && kind === "glue"),
);

const scattersGuesses = once(({ text }) => GUESSES.test(text) && /\bor\b/i.test(text));

/** Clauses that voice a doubt, the two before each, those that it introduces, and all under a doubting heading. */
function doubtedClauses({ paragraphs }: WriteUp): Set<Clause> {
  const doubted = new Set<Clause>();
  const doubts = once((clause: Clause) => DOUBTS.test(clause.text));
  let introduced = false;
  for (const { clauses, heading } of paragraphs) {
    const underDoubt = heading?.clauses.some((clause) => doubted.has(clause)) ?? false;
    let listsDoubts: boolean = introduced;
    for (const [index, clause] of clauses.entries()) {
      if (underDoubt || listsDoubts || clauses.slice(index, index + 3).some(doubts)) doubted.add(clause);
      introduced = clause.text.endsWith(":") && doubts(clause);
      listsDoubts ||= introduced;
    }
  }
  return doubted;
}

function clausesOf(hits: Hit[]): Clause[] {
  return [...new Set(hits.map(({ word }) => word.clause))];
}

/** Asks each clause only once, however many hits it holds. */
function once(test: (clause: Clause) => boolean): (clause: Clause) => boolean {
  const answers = new WeakMap<Clause, boolean>();
  return (clause) => answers.getOrInsertComputed(clause, test);
}
