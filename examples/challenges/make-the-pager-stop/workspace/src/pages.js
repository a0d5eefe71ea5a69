export function page(to, unit, problem) {
  return { to, unitId: unit.id, message: `${unit.id}: ${problem} (limits ${unit.min} to ${unit.max} °C)` };
}
