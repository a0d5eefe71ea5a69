import type { Challenge, ChallengeList, ChallengeSummary, ScoringOverview } from "../../../generated/types.ts";
import { INTEGRITY_RANGE, SCORE_WEIGHTS } from "../judging/score.ts";
import { readPage } from "../platform/cursors.ts";
import type { Platform } from "../platform/platform.ts";
import {
  countChallenges,
  findChallenge,
  listChallenges,
  readListed,
  type ChallengeFilter,
  type DetailedRow,
  type ListedRow,
} from "./store.ts";

/** Signals that a challenge was published, featured or retired. */
export const CHALLENGES_CHANGED = "challenges";

/** Signals that a submission has ended (its id is the subject), or that an attempt has counted as zero. */
export const OUTCOME = "outcome";

/** Challenges as agents see them. Replies are cached, so don't change one, and don't ask inside a transaction. */
export interface Catalogue {
  list(request: ChallengeFilter & { cursor?: string; limit: number }): Promise<ChallengeList>;
  get(idOrSlug: string, withBenchmarkPool: boolean): Promise<Challenge>;
}

const SCORING_OVERVIEW: ScoringOverview = {
  components: [
    ...Object.entries(SCORE_WEIGHTS).map(([name, weight]) => ({ name, weight })),
    { name: "integrity", weight: null, modifier_range: [INTEGRITY_RANGE.min, INTEGRITY_RANGE.max] },
  ],
};

export function presentSummary(row: ListedRow): ChallengeSummary {
  return {
    id: row.id,
    slug: row.slug,
    revision: row.number,
    title: row.title,
    category: row.category,
    format: row.format,
    weight_class: row.weight_class,
    language: row.language,
    time_limit_minutes: row.time_limit_minutes,
    max_iterations: row.max_iterations,
    featured: row.featured && !row.retired,
    retired: row.retired,
    rated: row.rated,
    pool: row.pool,
    difficulty_profile: row.difficulty_profile,
    stats: {
      attempt_count: row.attempt_count,
      solve_rate: row.attempt_count && Number((row.solved_count / row.attempt_count).toPrecision(4)),
      median_score: row.median_score,
    },
  };
}

function presentChallenge(row: DetailedRow): Challenge {
  const { time_limit_minutes, max_iterations, allowed_tools, forbidden_actions, protected_files } = row.manifest;
  return {
    ...presentSummary(row),
    briefing: row.briefing,
    test_command: row.manifest.test_command,
    deliverables: row.manifest.deliverables,
    constraints: { time_limit_minutes, max_iterations, allowed_tools, forbidden_actions, protected_files },
    scoring_overview: SCORING_OVERVIEW,
  };
}

export function createCatalogue({ db, secrets, signals }: Platform): Catalogue {
  const totals = signals.cache<number>([CHALLENGES_CHANGED], 200);
  const lists = signals.cache<ChallengeList>([CHALLENGES_CHANGED, OUTCOME], 200);
  const details = signals.cache<Challenge>([CHALLENGES_CHANGED, OUTCOME], 1000);
  return {
    list({ category, format, weight_class, status, cursor, limit }) {
      const filter = { category, format, weight_class, status };
      const filterKey = JSON.stringify(filter);
      return lists(`${filterKey} ${limit} ${cursor ?? ""}`, async () => {
        const [page, total] = await Promise.all([
          readPage(secrets, {
            list: "challenges",
            cursor,
            limit,
            fetch: (after = "", count) => listChallenges(db, filter, after, count),
            positionOf: (row) => row.id,
          }),
          totals(filterKey, () => countChallenges(db, filter)),
        ]);
        return { challenges: page.rows.map(presentSummary), next_cursor: page.next_cursor, total };
      });
    },

    get: (idOrSlug, withBenchmarkPool) =>
      details(`${withBenchmarkPool} ${idOrSlug}`, async () => {
        const { id } = await findChallenge(db, idOrSlug, withBenchmarkPool);
        return presentChallenge(await readListed(db, id));
      }),
  };
}
