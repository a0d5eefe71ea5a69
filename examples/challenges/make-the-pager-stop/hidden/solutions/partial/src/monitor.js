import { watchUnit } from "./watch.js";

export function createMonitor({ units, rota }) {
  const watches = new Map(units.filter((unit) => unit.stocked).map((unit) => [unit.id, watchUnit(unit, rota)]));

  return {
    observe({ unitId, at, celsius }) {
      watches.get(unitId)?.record(at, celsius);
      return [];
    },

    tick(at) {
      return [...watches.values()].flatMap((watch) => watch.pagesDue(at));
    },

    acknowledge(unitId) {
      watches.get(unitId)?.acknowledge();
    },
  };
}
