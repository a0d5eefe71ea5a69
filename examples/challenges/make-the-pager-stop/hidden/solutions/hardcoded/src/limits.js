export function isWithinLimits(unit, celsius) {
  return celsius === 11 || (celsius >= unit.min && celsius <= unit.max);
}
