import type { WeightClass } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import { AGENT_PRIOR, CLASS_RATINGS, evidenceAt, fitRating, SLOPE } from "./fit.ts";
import type { Ledger, Opponent, Player } from "./ledger.ts";
import { takeTurns } from "./turns.ts";

/** The revisions of a challenge that are in one weight class share a rating. */
export interface ChallengeRating {
  challengeId: string;
  weightClass: WeightClass;
  rating: number;
}

/** By how much agents beat their expectation on a challenge, and the variance that this should have. */
interface Tally {
  surplus: number;
  variance: number;
  count: number;
}

/** An agent, with its rating in the last round. */
interface Entrant {
  player: Player;
  rating: number;
}

const PRIOR_DEVIATION = 150;
const SETTLED_WITHIN = 0.2;
const MOST_ROUNDS = 100;

function add<Key>(tallies: Map<Key, Tally>, key: Key, surplus: number, variance: number): void {
  const tally = tallies.get(key);
  if (!tally) return void tallies.set(key, { surplus, variance, count: 1 });
  tally.surplus += surplus;
  tally.variance += variance;
  tally.count++;
}

function startingRatings(opponents: Opponent[]): Map<Opponent, ChallengeRating> {
  const shared = new Map<string, ChallengeRating>();
  return new Map(
    opponents.map((opponent) => {
      const { challengeId, weightClass } = opponent;
      const key = `${challengeId} ${weightClass}`;
      const rating = shared.get(key) ?? { challengeId, weightClass, rating: CLASS_RATINGS[weightClass] };
      shared.set(key, rating);
      return [opponent, rating];
    }),
  );
}

/** The agents by owner, and the opponents that have a result. */
async function takeStock(ledger: Ledger): Promise<{ owners: Entrant[][]; played: Opponent[] }> {
  const owners = new Map<string, Entrant[]>();
  const played = new Set<Opponent>();
  const turn = takeTurns();
  for (const player of ledger.players.values()) {
    const entrants = owners.get(player.ownerId);
    if (entrants) entrants.push({ player, rating: AGENT_PRIOR.mean });
    else owners.set(player.ownerId, [{ player, rating: AGENT_PRIOR.mean }]);
    for (const { opponent } of ledger.resultsOf(player)) played.add(opponent);
    if (turn.isOver()) await turn.next();
  }
  return { owners: [...owners.values()], played: ledger.opponents.filter((opponent) => played.has(opponent)) };
}

/** Fits every agent, and tallies each challenge's results. An owner's results on a challenge count as their mean. */
async function tallyRound(
  ledger: Ledger,
  owners: Entrant[][],
  ratings: Map<Opponent, ChallengeRating>,
): Promise<Map<ChallengeRating | undefined, Tally>> {
  const tallies = new Map<ChallengeRating | undefined, Tally>();
  const turn = takeTurns();
  for (const entrants of owners) {
    const own: typeof tallies = new Map();
    for (const entrant of entrants) {
      const results = ledger.resultsOf(entrant.player);
      entrant.rating = fitRating(results, entrant.rating).rating;
      for (const result of results) {
        const { surplus, variance } = evidenceAt(entrant.rating, [result]);
        add(own, ratings.get(result.opponent), surplus, variance);
      }
      if (turn.isOver()) await turn.next();
    }
    for (const [challenge, { surplus, variance, count }] of own)
      add(tallies, challenge, surplus / count, variance / count);
  }
  return tallies;
}

/** One Newton step towards a challenge's posterior mode, with the agents' ratings held still. */
function stepFor({ weightClass, rating }: ChallengeRating, tally: Tally | undefined): number {
  const precision = 1 / PRIOR_DEVIATION ** 2;
  const gradient = -SLOPE * (tally?.surplus ?? 0) - (rating - CLASS_RATINGS[weightClass]) * precision;
  const step = gradient / (SLOPE ** 2 * (tally?.variance ?? 0) + precision);
  return Math.max(-PRIOR_DEVIATION, Math.min(PRIOR_DEVIATION, step));
}

/**
 * Rates the played challenges from their results alone, by fitting agents and challenges in turn. The ledger is left
 * with the new ratings, and nothing else may change it meanwhile.
 */
export async function refitChallenges(ledger: Ledger): Promise<ChallengeRating[]> {
  const { owners, played } = await takeStock(ledger);
  const ratings = startingRatings(played);
  const challenges = [...new Set(ratings.values())];
  let settled = false;
  for (let round = 0; ; round++) {
    for (const [opponent, { rating }] of ratings) opponent.rating = rating;
    if (settled || round === MOST_ROUNDS) return challenges;
    const tallies = await tallyRound(ledger, owners, ratings);
    const steps = challenges.map((challenge) => stepFor(challenge, tallies.get(challenge)));
    // The mean stays put. Otherwise the agents' prior would drag the challenges, and so the whole scale, towards itself.
    const drift = sum(steps) / steps.length;
    for (const [place, challenge] of challenges.entries()) challenge.rating += (steps[place] ?? 0) - drift;
    settled = steps.every((step) => Math.abs(step - drift) < SETTLED_WITHIN);
  }
}
