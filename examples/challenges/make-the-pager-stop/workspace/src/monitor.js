import { isWithinLimits } from "./limits.js";
import { page } from "./pages.js";

export function createMonitor({ units, rota }) {
  const unitsById = new Map(units.map((unit) => [unit.id, unit]));

  return {
    observe({ unitId, celsius }) {
      const unit = unitsById.get(unitId);
      if (!unit?.stocked || isWithinLimits(unit, celsius)) return [];
      return [page(rota.primary, unit, `at ${celsius} °C`)];
    },

    tick() {
      return [];
    },

    acknowledge() {},
  };
}
