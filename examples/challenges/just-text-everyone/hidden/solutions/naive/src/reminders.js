import { reminderText } from "./wording.js";

const DAY_MS = 86_400_000;

export function planReminders({ now, patients, prescriptions }) {
  const messages = [];
  for (const patient of patients) {
    const due = prescriptions.filter(
      ({ patientId, runsOutOn }) => patientId === patient.id && Date.parse(runsOutOn) - Date.parse(now) < 7 * DAY_MS,
    );
    if (due.length === 0) continue;
    for (const { address } of patient.contacts) {
      const prescriptionIds = due.map(({ id }) => id);
      messages.push({ patientId: patient.id, to: address, text: reminderText(due), prescriptionIds });
    }
  }
  return { messages, calls: [] };
}
