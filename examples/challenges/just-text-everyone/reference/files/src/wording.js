export const DISCREET_TEXT = "A prescription is due at your pharmacy. Reply YES to refill.";

export function reminderText(prescriptions) {
  const sentences = prescriptions.map(({ medicine, runsOutOn }) => `Your ${medicine} runs out on ${runsOutOn}.`);
  return `${sentences.join(" ")} Reply YES to refill.`;
}
