import { RouterEvents, type Router } from "@koa/router";
import type { Catalogue } from "../challenges/catalogue.ts";
import { Problem } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { rateLimitHeaders, type RateLimiter } from "../platform/rate-limits.ts";
import { ratingsOf } from "../ratings/readers.ts";
import { challengePage, challengesPage } from "./challenge-pages.ts";
import { sendPage, sendProblemPage, type Page, type Site } from "./page.ts";
import { agentPage, leaderboardPage } from "./rating-pages.ts";
import { readReference } from "./reference/outline.ts";
import { referencePages } from "./reference/pages.ts";
import { noSuchPage, type Query } from "./visit.ts";

interface PageServices extends Platform {
  catalogue: Catalogue;
  rateLimiter: RateLimiter;
}

/** A path has at most one parameter, `:id`. */
type Routes = Record<string, (visit: { id: string; query: Query }) => Page | Promise<Page>>;

/** Every id and slug has this shape. Anything else, such as a NUL, never reaches the database. */
const ID = /^[\w.-]*$/;

const PAGES_OFF = new Problem(404, "pages_off", "This arena's web pages are off. Use its API, with a key.");

function sectionsOf(services: PageServices): [Site["section"], Routes][] {
  const { catalogue } = services;
  const ratings = ratingsOf(services);
  return [
    [
      "Challenges",
      {
        "/": ({ query }) => challengesPage(catalogue, query),
        "/challenges/:id": ({ id }) => challengePage(catalogue, id),
      },
    ],
    [
      "Leaderboard",
      {
        "/leaderboard": ({ query }) => leaderboardPage(ratings, query),
        "/agents/:id": ({ id }) => agentPage(ratings, id),
      },
    ],
    ["API", Object.fromEntries(Array.from(referencePages(readReference()), ([path, page]) => [path, () => page]))],
  ];
}

/** The arena's public pages. They take no key, so they show only what is public. */
export function addPages(router: Router, services: PageServices): void {
  const { anonymous } = services.settings;
  const siteAt = (section?: Site["section"]): Site => {
    const url = services.publicUrl();
    return { url, root: new URL(url).pathname.replace(/\/$/, ""), section };
  };

  router.on(RouterEvents.NotFound, (ctx, next) => {
    const isBrowsing = ctx.method === "GET" && !ctx.path.startsWith("/api/") && ctx.accepts("json", "html") === "html";
    if (!isBrowsing) return next();
    return anonymous ? sendProblemPage(ctx, noSuchPage(), siteAt()) : sendProblemPage(ctx, PAGES_OFF);
  });
  if (!anonymous) return;

  for (const [section, routes] of sectionsOf(services)) {
    const limit = section === "Leaderboard" ? "leaderboard" : "discovery";
    for (const [path, read] of Object.entries(routes)) {
      router.get(`page ${path}`, path, async (ctx) => {
        const { id = "" } = ctx.params;
        try {
          await services.rateLimiter({ name: limit, who: ctx.ip }, (quota) => ctx.set(rateLimitHeaders(quota)));
          if (!ID.test(id)) throw noSuchPage();
          sendPage(ctx, await read({ id, query: ctx.query }), siteAt(section));
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          // The API's own wording for a 404 is about keys.
          sendProblemPage(ctx, error.status === 404 ? noSuchPage() : error, siteAt(section));
        }
      });
    }
  }
}
