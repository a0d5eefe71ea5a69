// Seeded random draws for simulated arenas.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

export type Dice = ReturnType<typeof dice>;

export function dice(seed: number) {
  const generator = mersenne(seed);
  const uniform = () => uniformFloat64(generator);
  const normal = (mean = 0, deviation = 1) =>
    mean + deviation * Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());

  // Marsaglia and Tsang's method.
  function gamma(shape: number): number {
    if (shape < 1) return gamma(shape + 1) * uniform() ** (1 / shape);
    const d = shape - 1 / 3;
    for (;;) {
      const x = normal();
      const v = (1 + x / Math.sqrt(9 * d)) ** 3;
      if (v > 0 && Math.log(uniform()) < x ** 2 / 2 + d * (1 - v + Math.log(v))) return d * v;
    }
  }

  return {
    uniform,
    normal,
    beta(mean: number, concentration: number) {
      const wins = gamma(mean * concentration);
      return wins / (wins + gamma((1 - mean) * concentration));
    },
    /** Up to `count` of the items, in a random order. */
    sample: <Item>(items: readonly Item[], count: number) =>
      items
        .map((item) => ({ item, key: uniform() }))
        .toSorted((a, b) => a.key - b.key)
        .slice(0, count)
        .map(({ item }) => item),
  };
}

/** The mean outcome of an agent that is this many points above a challenge. */
export function logistic(lead: number) {
  return 1 / (1 + 10 ** (-lead / 400));
}
