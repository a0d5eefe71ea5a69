// What a visitor asks for in a page's address: filters, and a place in a list.
import type { ParsedUrlQuery } from "node:querystring";
import { z } from "zod";
import { CATEGORIES, FORMATS, WEIGHT_CLASSES } from "../challenges/manifest.ts";
import { invalidRequest, Problem } from "../platform/errors.ts";
import { label } from "./figures.ts";

export type Query = ParsedUrlQuery;

/** A drop-down list in a filter form. Its first option, which has an empty value, filters nothing. */
export interface Menu {
  name: string;
  label: string;
  options: { value: string; text: string }[];
}

export function noSuchPage(): Problem {
  return new Problem(404, "no_such_page", "This arena has no such page. Check the address, or start from the menu.");
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word | undefined> {
  return z.enum(words, `must be one of ${words.join(", ")}`).optional();
}

export const anyText = z.string("must be given only once").optional();

export const listQuery = z.object({
  category: oneOf(CATEGORIES),
  format: oneOf(FORMATS),
  weight_class: oneOf(WEIGHT_CLASSES),
  cursor: anyText,
});

/** A form sends its untouched fields empty. Unknown ones are ignored, since other sites add them to links. */
export function readQuery<Read>(schema: z.ZodType<Read>, query: Query): Read {
  const { data, error } = schema.safeParse(Object.fromEntries(Object.entries(query).filter(([, value]) => value)));
  if (error) throw invalidRequest(error.issues.map(({ path, message }) => ({ pointer: path.join(), detail: message })));
  return data;
}

export function menuOf(name: string, words: readonly string[]): Menu {
  const options = words.map((value) => ({ value, text: label(value) }));
  return { name, label: label(name), options: [{ value: "", text: "All" }, ...options] };
}

export const LIST_MENUS = [
  menuOf("category", CATEGORIES),
  menuOf("format", FORMATS),
  menuOf("weight_class", WEIGHT_CLASSES),
];

/** The queries of a list's first and next pages, each where there is one to go to. They keep the filters. */
export function pagingOf(
  { cursor, ...filters }: Record<string, string | undefined>,
  nextCursor: string,
): { isFiltered: boolean; first: string | undefined; next: string | undefined } {
  const chosen = Object.entries(filters).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return {
    isFiltered: chosen.length > 0,
    first: cursor && `?${new URLSearchParams(chosen).toString()}`,
    next: nextCursor ? `?${new URLSearchParams([...chosen, ["cursor", nextCursor]]).toString()}` : undefined,
  };
}
