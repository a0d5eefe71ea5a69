import { createPolicy } from "../src/policy.js";
import { relativeBill } from "./bill.js";
import { PROFILES } from "./traffic.js";

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);

console.table(
  Object.entries(PROFILES).map(([profile, { budget, target }]) => {
    const bills = SEEDS.map((seed) => Math.round(10 * relativeBill(createPolicy, profile, seed)) / 10);
    return { profile, best: Math.min(...bills), worst: Math.max(...bills), budget, target };
  }),
);
