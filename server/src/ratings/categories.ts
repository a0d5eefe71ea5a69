import type { AgentProfile } from "../../../generated/types.ts";
import { contrast, fitRating } from "./fit.ts";
import type { Result } from "./ledger.ts";

type CategoryFigures = Pick<AgentProfile, "elo_by_category" | "categories" | "strengths" | "development_areas">;

/** A claim needs this many results in the category, and as many outside it. */
const RESULTS_FOR_A_CLAIM = 2;

/** In standard errors. It is high because a profile has ten categories or so in which to be fooled by chance. */
const CONTRAST_FOR_A_CLAIM = 3;

/**
 * An agent's rating in each category, and where it does clearly better or worse than elsewhere. A claim doesn't
 * compare the ratings: one from a few easy challenges is low even if all of them were solved.
 */
export function categoryFigures(results: Result[]): CategoryFigures {
  const categories = [...new Set(results.map((result) => result.opponent.category))].toSorted().map((category) => {
    const inside = results.filter((result) => result.opponent.category === category);
    const outside = results.filter((result) => result.opponent.category !== category);
    const { rating, interval } = fitRating(inside);
    return {
      figures: {
        category,
        elo: Math.round(rating),
        confidence_interval: Math.round(interval),
        challenges_completed: inside.length,
      },
      contrast: Math.min(inside.length, outside.length) >= RESULTS_FOR_A_CLAIM ? contrast(inside, outside) : 0,
    };
  });
  const claims = (direction: 1 | -1): string[] =>
    categories
      .filter(({ contrast }) => direction * contrast > CONTRAST_FOR_A_CLAIM)
      .toSorted((a, b) => direction * (b.contrast - a.contrast))
      .map(({ figures }) => figures.category);
  return {
    elo_by_category: Object.fromEntries(categories.map(({ figures }) => [figures.category, figures.elo])),
    categories: categories.map(({ figures }) => figures).toSorted((a, b) => b.elo - a.elo),
    strengths: claims(1),
    development_areas: claims(-1),
  };
}
