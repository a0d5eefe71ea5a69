// Simulates arenas whose true ratings are known, and measures how well the fit and the refit recover them.
import { WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { table } from "../../server/src/cli/client.ts";
import { sum } from "../../server/src/judging/score.ts";
import { Board } from "../../server/src/ratings/board.ts";
import { fitRating, type Game } from "../../server/src/ratings/fit.ts";
import { refitChallenges } from "../../server/src/ratings/refit.ts";
import { dice, logistic, type Dice } from "../ratings/dice.ts";
import { ledgerOf, opponent, result } from "../ratings/ledgers.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const CONCENTRATION = 5;
const ELO = { start: 1200, k: 32 };

interface World {
  agents: number;
  challenges: number;
  resultsEach: number;
  passFail?: boolean;
  /** Of the logarithm of each challenge's slope. */
  slopeDeviation?: number;
  /** The share of the agents that play only the two easiest classes. */
  timid?: number;
}

const mean = (numbers: number[]) => sum(numbers) / numbers.length;
const rootMeanSquare = (numbers: number[]) => Math.sqrt(mean(numbers.map((number) => number ** 2)));

function drawChallenges(random: Dice, { challenges, passFail, slopeDeviation = 0 }: World) {
  const drawn = WEIGHT_CLASSES.flatMap((weightClass) =>
    Array.from({ length: challenges / WEIGHT_CLASSES.length }, (_, index) => ({
      listed: opponent(`${weightClass} ${index}`, weightClass, passFail ? { dispersion: 1 } : {}),
      offset: random.normal(0, 120),
      slope: Math.exp(random.normal(0, slopeDeviation)),
    })),
  );
  const centre = mean(drawn.map(({ offset }) => offset));
  return drawn.map(({ listed, offset, slope }) => ({ listed, slope, truth: listed.rating + offset - centre }));
}

/** Each agent's error under Bouts and under Elo, and whether its interval holds its true rating. */
async function simulate(world: World, seed: number) {
  const random = dice(seed);
  const challenges = drawChallenges(random, world);
  const easy = challenges.filter(({ listed }) => WEIGHT_CLASSES.indexOf(listed.weightClass) < 2);
  const agents = Array.from({ length: world.agents }, (_, index) => {
    const truth = random.normal(1500, 300);
    const choice = index < (world.timid ?? 0) * world.agents ? easy : challenges;
    let elo = ELO.start;
    const results = random.sample(choice, world.resultsEach).map((challenge) => {
      const expected = logistic(challenge.slope * (truth - challenge.truth));
      const outcome = world.passFail ? Number(random.uniform() < expected) : random.beta(expected, CONCENTRATION);
      elo += ELO.k * (outcome - logistic(elo - challenge.listed.rating));
      return result(challenge.listed, outcome);
    });
    return { id: String(index), truth, elo, results };
  });
  const ledger = ledgerOf(
    challenges.map(({ listed }) => listed),
    agents,
  );
  await refitChallenges(ledger);
  const board = new Board(ledger);
  return agents.map(({ id, truth, elo }) => {
    const { rating, interval } = fitRating(board.standingOf(id)?.results ?? []);
    return { error: rating - truth, eloError: elo - truth, covered: Math.abs(rating - truth) <= interval };
  });
}

async function measure(world: World) {
  const agents = [];
  for (const seed of SEEDS) agents.push(...(await simulate(world, seed)));
  const errors = agents.map(({ error }) => error);
  return {
    error: rootMeanSquare(errors),
    eloError: rootMeanSquare(agents.map(({ eloError }) => eloError)),
    coverage: 100 * mean(agents.map(({ covered }) => Number(covered))),
    bias: mean(errors),
  };
}

function verdict(met: boolean) {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}

async function accuracy() {
  const aims = { 10: 0.5, 30: 0.5, 100: 0.7 };
  const scenarios = [
    { name: "Beta outcomes", world: {}, targets: { 10: 1 / 3, 30: 1 / 3, 100: 0.4 }, checksCoverage: true },
    { name: "Pass or fail", world: { passFail: true }, targets: aims },
    { name: "Uneven slopes", world: { slopeDeviation: 0.35 }, targets: aims },
    { name: "A quarter play easy classes", world: { timid: 0.25 }, targets: aims },
  ];
  const rows = [];
  for (const { name, world, targets, checksCoverage } of scenarios) {
    for (const [results, target] of Object.entries(targets)) {
      const figures = await measure({ agents: 200, challenges: 100, resultsEach: Number(results), ...world });
      const { error, eloError, coverage } = figures;
      const met = error / eloError <= target && (!checksCoverage || (coverage >= 92 && coverage <= 98));
      const ratios = [(error / eloError).toFixed(2), target.toFixed(2)];
      rows.push([
        name,
        results,
        error.toFixed(0),
        eloError.toFixed(0),
        ...ratios,
        `${coverage.toFixed(1)}%`,
        verdict(met),
      ]);
    }
  }
  return table(["SCENARIO", "RESULTS", "RMSE", "ELO'S", "RATIO", "TARGET", "COVERAGE", ""], rows);
}

async function bias() {
  const rows = [];
  for (const resultsEach of [10, 20]) {
    const { bias } = await measure({ agents: 5000, challenges: 20, resultsEach });
    rows.push(["5,000 agents, 20 challenges", resultsEach, bias.toFixed(1), 25, verdict(Math.abs(bias) < 25)]);
  }
  return table(["SCENARIO", "RESULTS", "MEAN BIAS", "TARGET", ""], rows);
}

/** What each trick adds to the rating of a 1500 agent that plays five of twenty challenges, over playing fair. */
function gaming() {
  const random = dice(1);
  // A knack is how much better or worse than its rating the agent is at one challenge.
  const tryAll = (knackDeviation = 0) =>
    WEIGHT_CLASSES.flatMap((weightClass) => Array.from({ length: 4 }, () => opponent("", weightClass))).map(
      ({ rating: challengeRating, dispersion }) => {
        const knack = random.normal(0, knackDeviation);
        const outcome = random.beta(logistic(1500 + knack - challengeRating), CONCENTRATION);
        return { challengeRating, dispersion, outcome, knack, luck: outcome - logistic(1500 - challengeRating) };
      },
    );
  const fair = (games: Game[]) => fitRating(random.sample(games, 5)).rating;
  const choosy = (games: ReturnType<typeof tryAll>, by: "knack" | "luck") =>
    fitRating(games.toSorted((a, b) => b[by] - a[by]).slice(0, 5)).rating - fair(games);
  const tricks = {
    "Keeping the best of 20 agents": () =>
      Math.max(...Array.from({ length: 20 }, () => fair(tryAll()))) - fair(tryAll()),
    "Choosing by briefing, with knacks of N(0, 150)": () => choosy(tryAll(150), "knack"),
    "Scouting all twenty with a spare agent": () => choosy(tryAll(), "luck"),
  };
  const rows = Object.entries(tricks).map(([name, gain]) => [
    name,
    mean(Array.from({ length: 2000 }, gain)).toFixed(0),
  ]);
  return table(["TRICK", "POINTS GAINED"], rows);
}

for (const section of [accuracy, bias, gaming]) console.log(`${await section()}\n`);
