import { isWithinLimits } from "./limits.js";
import { page } from "./pages.js";

const MINUTE = 60_000;

export function watchUnit(unit, rota) {
  let since;
  let alert;

  return {
    record(at, celsius) {
      if (celsius === 85 || celsius === -127) return;
      if (isWithinLimits(unit, celsius)) since = alert = undefined;
      else since ??= at;
    },

    pagesDue(at) {
      if (since === undefined || at - since < 20 * MINUTE) return [];
      if (!alert) {
        alert = { at, handled: false };
        return [page(rota.primary, unit, "outside its limits")];
      }
      if (alert.handled || at - alert.at < 10 * MINUTE) return [];
      alert.handled = true;
      return [page(rota.backup, unit, "outside its limits")];
    },

    acknowledge() {
      if (alert) alert.handled = true;
    },
  };
}
