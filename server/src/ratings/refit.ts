import type { WeightClass } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import { AGENT_PRIOR, CLASS_RATINGS, noEvidence, SLOPE, strengthOf, type Evidence } from "./fit.ts";
import type { Ledger, Opponent, Player } from "./ledger.ts";
import { takeTurnsAndRest } from "../platform/turns.ts";

/** The revisions of a challenge that are in one weight class share a rating. */
export interface ChallengeRating {
  challengeId: string;
  weightClass: WeightClass;
  rating: number;
}

/** By how much agents beat their expectation on a challenge, and the variance that this should have. */
interface Tally {
  challenge: ChallengeRating;
  all: Evidence;
  /** The results of the owner whose turn it is, and their number. */
  own: Evidence;
  ownCount: number;
}

/** The tally of each opponent that has a result, by its place. */
type Tallies = (Tally | undefined)[];

/** The agents, each known by its place in `players`. There are too many to give each an object of its own. */
interface Entrants {
  players: Player[];
  /** From the last round. */
  ratings: Float64Array;
  /** The first agent of each owner. */
  firsts: number[];
  /** The same owner's next agent, or -1 after its last. */
  next: Int32Array;
}

const PRIOR_DEVIATION = 150;
const SETTLED_WITHIN = 0.2;
const MOST_ROUNDS = 100;

function startTallies(opponents: Opponent[], played: Uint8Array): Tallies {
  const shared = new Map<string, Tally>();
  return opponents.map(({ challengeId, weightClass }, place) => {
    if (!played[place]) return undefined;
    const key = `${challengeId} ${weightClass}`;
    const challenge = { challengeId, weightClass, rating: CLASS_RATINGS[weightClass] };
    return shared.getOrInsertComputed(key, () => ({ challenge, all: noEvidence(), own: noEvidence(), ownCount: 0 }));
  });
}

/** The agents by owner, and 1 for each opponent that has a result. */
async function takeStock(ledger: Ledger): Promise<{ entrants: Entrants; played: Uint8Array }> {
  const players = Array.from(ledger.players.values());
  const ratings = new Float64Array(players.length).fill(AGENT_PRIOR.mean);
  const entrants: Entrants = { players, ratings, firsts: [], next: new Int32Array(players.length).fill(-1) };
  const lasts = new Map<string, number>();
  const played = new Uint8Array(ledger.opponents.length);
  const turn = takeTurnsAndRest();
  for (const [place, { ownerId, start, end }] of players.entries()) {
    const last = lasts.get(ownerId);
    if (last === undefined) entrants.firsts.push(place);
    else entrants.next[last] = place;
    lasts.set(ownerId, place);
    for (let row = start; row < end; row++) played[ledger.columns.opponent[row] ?? 0] = 1;
    if (turn.isOver()) await turn.next();
  }
  return { entrants, played };
}

/** Adds an agent's results to its owner's. Tallies that had none of those yet are added to `opened`. */
function tallyAgent(ledger: Ledger, { start, end }: Player, rating: number, tallies: Tallies, opened: Tally[]): void {
  const strength = strengthOf(rating);
  for (let row = start; row < end; row++) {
    const tally = tallies[ledger.columns.opponent[row] ?? 0];
    if (!tally) continue;
    if (tally.ownCount++ === 0) opened.push(tally);
    ledger.weigh(tally.own, row, strength);
  }
}

/** An owner's results on a challenge count as their mean. */
function closeOwner(tally: Tally): void {
  const { all, own, ownCount } = tally;
  all.surplus += own.surplus / ownCount;
  all.variance += own.variance / ownCount;
  own.surplus = own.variance = own.squares = tally.ownCount = 0;
}

/** Fits every agent, and tallies each challenge's results. */
async function tallyRound(
  ledger: Ledger,
  { players, ratings, firsts, next }: Entrants,
  tallies: Tallies,
): Promise<void> {
  for (const tally of tallies) if (tally) tally.all = noEvidence();
  const turn = takeTurnsAndRest();
  for (const first of firsts) {
    const opened: Tally[] = [];
    for (let place = first, player = players[place]; player; place = next[place] ?? -1, player = players[place]) {
      const rating = ledger.ratingOf(player, ratings[place]);
      ratings[place] = rating;
      tallyAgent(ledger, player, rating, tallies, opened);
      if (turn.isOver()) await turn.next();
    }
    opened.forEach(closeOwner);
  }
}

/** One Newton step towards a challenge's posterior mode, with the agents' ratings held still. */
function stepFor({ challenge: { weightClass, rating }, all }: Tally): number {
  const precision = 1 / PRIOR_DEVIATION ** 2;
  const gradient = -SLOPE * all.surplus - (rating - CLASS_RATINGS[weightClass]) * precision;
  const step = gradient / (SLOPE ** 2 * all.variance + precision);
  return Math.max(-PRIOR_DEVIATION, Math.min(PRIOR_DEVIATION, step));
}

/**
 * Rates the played challenges from their results alone, by fitting agents and challenges in turn. The ledger is left
 * with the new ratings, and nothing else may change it meanwhile.
 */
export async function refitChallenges(ledger: Ledger): Promise<ChallengeRating[]> {
  const { entrants, played } = await takeStock(ledger);
  const tallies = startTallies(ledger.opponents, played);
  const distinct = [...new Set(tallies)].filter((tally) => tally !== undefined);
  const challenges = distinct.map((tally) => tally.challenge);
  let settled = false;
  for (let round = 0; ; round++) {
    for (const [place, opponent] of ledger.opponents.entries()) {
      ledger.setOpponent({ ...opponent, rating: tallies[place]?.challenge.rating ?? opponent.rating });
    }
    if (settled || round === MOST_ROUNDS) return challenges;
    await tallyRound(ledger, entrants, tallies);
    const steps = distinct.map(stepFor);
    // The mean stays put. Otherwise the agents' prior would drag the challenges, and so the whole scale, towards itself.
    const drift = sum(steps) / steps.length;
    for (const [place, challenge] of challenges.entries()) challenge.rating += (steps[place] ?? 0) - drift;
    settled = steps.every((step) => Math.abs(step - drift) < SETTLED_WITHIN);
  }
}
