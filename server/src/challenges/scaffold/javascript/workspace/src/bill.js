export function splitBill(cents, people) {
  const share = Math.floor(cents / people);
  return Array.from({ length: people }, () => share);
}
