export function splitBill(cents, people) {
  if (people < 1) throw new RangeError("A bill needs at least one person");
  const share = Math.floor(cents / people);
  return Array.from({ length: people }, (_, index) => (index < cents % people ? share + 1 : share));
}
