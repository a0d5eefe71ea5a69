import { isWithinLimits } from "./limits.js";
import { page } from "./pages.js";

export function createMonitor({ units, rota }) {
  const unitsById = new Map(units.map((unit) => [unit.id, unit]));

  return {
    observe({ unitId, at, celsius }) {
      const hour = new Date(at).getUTCHours();
      if (hour >= 22 || hour < 6) return [];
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
