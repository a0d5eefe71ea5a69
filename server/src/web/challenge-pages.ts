import { LRUCache } from "lru-cache";
import type { Challenge } from "../../../generated/types.ts";
import type { Catalogue } from "../challenges/catalogue.ts";
import { WEIGHT_CLASSES } from "../challenges/manifest.ts";
import { barChart, scaleFor } from "./charts.ts";
import { label } from "./figures.ts";
import { renderMarkdown } from "./markdown.ts";
import type { Page } from "./page.ts";
import { LIST_MENUS, listQuery, menuOf, oneOf, pagingOf, readQuery, type Query } from "./visit.ts";

/** Fills rows of one, two and three cards. */
const PAGE_SIZE = 24;

const MENUS = [...LIST_MENUS, menuOf("status", ["featured"])];
const DIFFICULTY_SCALE = { ...scaleFor([{ value: 0 }, { value: 10 }]), ticks: [0, 5, 10] };

const challengesQuery = listQuery.extend({ status: oneOf(["active", "featured"]) });

/** A revision never changes, so its briefing, which may be long, is rendered once. The size is in characters. */
const briefings = new LRUCache<string, string, Challenge>({
  maxSize: 10_000_000,
  sizeCalculation: (html, key) => html.length + key.length,
  memoMethod: (_key, _stale, { context }) => renderMarkdown(context.briefing, context.title),
});

export async function challengesPage(catalogue: Catalogue, query: Query): Promise<Page> {
  const chosen = readQuery(challengesQuery, query);
  const list = await catalogue.list({ ...chosen, status: chosen.status ?? "active", limit: PAGE_SIZE });
  return {
    template: "/templates/challenges",
    title: "Challenges",
    data: { ...list, ...pagingOf(chosen, list.next_cursor), chosen, menus: MENUS, weightClasses: WEIGHT_CLASSES },
  };
}

export async function challengePage(catalogue: Catalogue, idOrSlug: string): Promise<Page> {
  const challenge = await catalogue.get(idOrSlug, false);
  const levels = Object.entries(challenge.difficulty_profile)
    .map(([name, value]) => ({ label: label(name), value, text: String(value) }))
    .toSorted((a, b) => b.value - a.value);
  return {
    template: "/templates/challenge",
    title: challenge.title,
    data: {
      challenge,
      weightClasses: WEIGHT_CLASSES,
      briefing: briefings.memo(`${challenge.id} ${challenge.revision}`, { context: challenge }),
      difficulty: barChart("Difficulty, from 1 to 10", levels, DIFFICULTY_SCALE),
    },
  };
}
