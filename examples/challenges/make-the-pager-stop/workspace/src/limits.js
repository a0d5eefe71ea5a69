export function isWithinLimits(unit, celsius) {
  return celsius >= unit.min && celsius <= unit.max;
}
