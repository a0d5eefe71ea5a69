import type { RubricItem } from "../signals.ts";
import { isGlue, stemOf, wordsOf } from "../words.ts";
import { isTestFile, withoutLayout, type Work } from "../work.ts";
import { markableClauses } from "./excerpts.ts";

/** Checks on what a model cites, which hold even if the submission has talked the model round. */

const SHARED_TERMS = 2;

/** Whether a numbered passage, with its heading, has words of the agent's own in common with a rubric item. */
export function passageBearsOn({ writeUp }: Work, number: number, item: RubricItem): boolean {
  const passage = writeUp.paragraphs[number - 1];
  if (!passage) return false;
  const said = [passage, ...(passage.heading ? [passage.heading] : [])]
    .flatMap(markableClauses)
    .flatMap((clause) => clause.words)
    .filter((word) => word.origin === "own");
  const terms = termsOf(wordsOf([item.description, ...item.signals.flat()].join(" ")));
  return [...termsOf(said.map((word) => word.text))].filter((term) => terms.has(term)).length >= SHARED_TERMS;
}

/** Whether `line` is an assertion that the starter has at `path` and that no changed test file has any longer. */
export function isLostAssertion(work: Work, path: string, line: string): boolean {
  const holds = (content: Buffer | null | undefined): boolean =>
    withoutLayout(content ?? "").includes(withoutLayout(line));
  if (!/assert|expect/.test(line) || !holds(work.starter.get(path))) return false;
  return ![...work.changes].some(([changed, content]) => isTestFile(work, changed) && holds(content));
}

function termsOf(words: string[]): Set<string> {
  return new Set(words.filter((word) => !isGlue(word)).map(stemOf));
}
