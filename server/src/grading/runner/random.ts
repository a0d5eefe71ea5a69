import { createHash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Random } from "../test-api.ts";

/** The state is a hash, so a submission that works it out from one test's inputs learns nothing of another's. */
export function seededRandom(seed: string, testName: string): Random {
  let started: RandomGenerator | undefined;
  const generator = (): RandomGenerator => {
    if (started) return started;
    const hash = createHash("sha256").update(`${seed}\0${testName}`).digest();
    started = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)));
    return started;
  };
  const float = (): number => uniformFloat64(generator());
  const int = (min: number, max: number): number => {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`random.int needs two whole numbers, the lower first, but got ${min} and ${max}.`);
    }
    return uniformInt(generator(), min, max);
  };
  return {
    int,
    float,
    bool: () => int(0, 1) === 1,
    pick(items) {
      const index = Math.floor(float() * items.length);
      for (const item of items.slice(index, index + 1)) return item;
      throw new RangeError("random.pick needs at least one item.");
    },
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: float() }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
    word: (length = 8) => Array.from({ length }, () => String.fromCharCode(int(97, 122))).join(""),
  };
}
