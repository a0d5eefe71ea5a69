import type { WeightClass } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import type { Rows } from "./columns.ts";
import { AGENT_PRIOR, CLASS_RATINGS, noEvidence, SLOPE, strengthOf, type Evidence } from "./fit.ts";
import type { Ledger, Opponent } from "./ledger.ts";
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

/** The players, each known by its slot. */
interface Entrants {
  /** From the last round. */
  ratings: Float64Array;
  /** By owner, its last player, or -1 if it has none. */
  lasts: Int32Array;
  /** The same owner's player before this one, or -1 for its first. */
  previous: Int32Array;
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
async function takeStock({ roster, columns, opponents }: Ledger): Promise<{ entrants: Entrants; played: Uint8Array }> {
  const ratings = new Float64Array(roster.slotCount).fill(AGENT_PRIOR.mean);
  const [lasts, previous] = [new Int32Array(roster.ownerCount).fill(-1), new Int32Array(roster.slotCount)];
  const played = new Uint8Array(opponents.length);
  const turn = takeTurnsAndRest();
  for (let slot = 0; slot < roster.slotCount; slot++) {
    const owner = roster.owners[slot] ?? 0;
    previous[slot] = lasts[owner] ?? -1;
    lasts[owner] = slot;
    const { start, end } = roster.rowsAt(slot);
    for (let row = start; row < end; row++) played[columns.opponent[row] ?? 0] = 1;
    if (turn.isOver()) await turn.next();
  }
  return { entrants: { ratings, lasts, previous }, played };
}

/** Adds an agent's results to its owner's. Tallies that had none of those yet are added to `opened`. */
function tallyAgent(ledger: Ledger, { start, end }: Rows, rating: number, tallies: Tallies, opened: Tally[]): void {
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
async function tallyRound(ledger: Ledger, { ratings, lasts, previous }: Entrants, tallies: Tallies): Promise<void> {
  for (const tally of tallies) if (tally) tally.all = noEvidence();
  const turn = takeTurnsAndRest();
  for (const last of lasts) {
    const opened: Tally[] = [];
    for (let slot = last; slot !== -1; slot = previous[slot] ?? -1) {
      const rows = ledger.roster.rowsAt(slot);
      const rating = ledger.ratingOf(rows, ratings[slot]);
      ratings[slot] = rating;
      tallyAgent(ledger, rows, rating, tallies, opened);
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
