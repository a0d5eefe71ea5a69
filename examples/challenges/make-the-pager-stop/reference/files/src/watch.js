import { isWithinLimits } from "./limits.js";
import { page } from "./pages.js";

const MINUTE = 60_000;
// Longer than routine warmth (18 minutes), and short enough to leave 10 to escalate and 25 to travel within the hour.
const PATIENCE = 21 * MINUTE;
const RECOVERY = 10 * MINUTE;
const ESCALATION = 10 * MINUTE;
const PROBE_CODES = new Set([85, -127]);

/** Follows one unit, and decides when it needs a person. */
export function watchUnit(unit, rota) {
  let last;
  let excursionSince;
  let withinSince;
  let alert;

  function problem(at) {
    if (unit.kind === "fridge" && last.celsius <= 0) return `freezing, at ${last.celsius} °C`;
    const silent = at - last.at > MINUTE;
    if (withinSince !== undefined && !silent) return undefined;
    if (at - (excursionSince ?? last.at) < PATIENCE) return undefined;
    return silent ? "no temperature from the probe" : `at ${last.celsius} °C`;
  }

  return {
    record(at, celsius) {
      if (PROBE_CODES.has(celsius)) return;
      if (isWithinLimits(unit, celsius)) {
        withinSince ??= at;
        if (at - withinSince >= RECOVERY) excursionSince = alert = undefined;
      } else {
        excursionSince ??= last?.at ?? at;
        withinSince = undefined;
      }
      last = { at, celsius };
    },

    pagesDue(at) {
      last ??= { at };
      if (!alert) {
        const text = problem(at);
        if (!text) return [];
        alert = { at, text, handled: false };
        withinSince = undefined;
        return [page(rota.primary, unit, text)];
      }
      if (alert.handled || at - alert.at < ESCALATION) return [];
      alert.handled = true;
      return [page(rota.backup, unit, alert.text)];
    },

    acknowledge() {
      if (alert) alert.handled = true;
    },
  };
}
