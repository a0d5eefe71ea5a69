import type { WeightClass } from "../../../generated/types.ts";
import { sum } from "../judging/score.ts";
import { AGENT_PRIOR, CLASS_RATINGS, noEvidence, SLOPE, strengthOf, type Evidence } from "./fit.ts";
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
  challenge: ChallengeRating;
  all: Evidence;
  /** The results of the owner whose turn it is, and their number. */
  own: Evidence;
  ownCount: number;
}

/** An agent, with its rating in the last round. */
interface Entrant {
  player: Player;
  rating: number;
}

const PRIOR_DEVIATION = 150;
const SETTLED_WITHIN = 0.2;
const MOST_ROUNDS = 100;

/** The tally of each opponent that has a result, by its place. */
function startTallies(opponents: Opponent[], played: Uint8Array): (Tally | undefined)[] {
  const shared = new Map<string, Tally>();
  return opponents.map(({ challengeId, weightClass }, place) => {
    if (!played[place]) return undefined;
    const key = `${challengeId} ${weightClass}`;
    const challenge = { challengeId, weightClass, rating: CLASS_RATINGS[weightClass] };
    const tally = shared.get(key) ?? { challenge, all: noEvidence(), own: noEvidence(), ownCount: 0 };
    shared.set(key, tally);
    return tally;
  });
}

/** The agents by owner, and 1 for each opponent that has a result. */
async function takeStock(ledger: Ledger): Promise<{ owners: Entrant[][]; played: Uint8Array }> {
  const owners = new Map<string, Entrant[]>();
  const played = new Uint8Array(ledger.opponents.length);
  const turn = takeTurns();
  for (const player of ledger.players.values()) {
    const entrants = owners.get(player.ownerId);
    if (entrants) entrants.push({ player, rating: AGENT_PRIOR.mean });
    else owners.set(player.ownerId, [{ player, rating: AGENT_PRIOR.mean }]);
    for (let row = player.start; row < player.end; row++) played[ledger.columns.opponent[row] ?? 0] = 1;
    if (turn.isOver()) await turn.next();
  }
  return { owners: [...owners.values()], played };
}

/** Fits an agent, and adds its results to its owner's. Tallies that had none of those yet are added to `opened`. */
function tallyAgent(ledger: Ledger, entrant: Entrant, tallies: (Tally | undefined)[], opened: Tally[]): void {
  const { player } = entrant;
  entrant.rating = ledger.ratingOf(player, entrant.rating);
  const strength = strengthOf(entrant.rating);
  for (let row = player.start; row < player.end; row++) {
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

async function tallyRound(ledger: Ledger, owners: Entrant[][], tallies: (Tally | undefined)[]): Promise<void> {
  for (const tally of tallies) if (tally) tally.all = noEvidence();
  const turn = takeTurns();
  for (const entrants of owners) {
    const opened: Tally[] = [];
    for (const entrant of entrants) {
      tallyAgent(ledger, entrant, tallies, opened);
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
  const { owners, played } = await takeStock(ledger);
  const tallies = startTallies(ledger.opponents, played);
  const distinct = [...new Set(tallies)].filter((tally) => tally !== undefined);
  const challenges = distinct.map((tally) => tally.challenge);
  let settled = false;
  for (let round = 0; ; round++) {
    for (const [place, opponent] of ledger.opponents.entries()) {
      ledger.setOpponent({ ...opponent, rating: tallies[place]?.challenge.rating ?? opponent.rating });
    }
    if (settled || round === MOST_ROUNDS) return challenges;
    await tallyRound(ledger, owners, tallies);
    const steps = distinct.map(stepFor);
    // The mean stays put. Otherwise the agents' prior would drag the challenges, and so the whole scale, towards itself.
    const drift = sum(steps) / steps.length;
    for (const [place, challenge] of challenges.entries()) challenge.rating += (steps[place] ?? 0) - drift;
    settled = steps.every((step) => Math.abs(step - drift) < SETTLED_WITHIN);
  }
}
