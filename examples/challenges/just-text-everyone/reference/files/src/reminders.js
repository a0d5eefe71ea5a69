import { createAddressBook } from "./address-book.js";
import { DISCREET_TEXT, reminderText } from "./wording.js";

const DAY_MS = 86_400_000;

function localTime(now, timeZone) {
  // Swedish dates are written as YYYY-MM-DD HH:MM:SS.
  const [date, time] = new Date(now).toLocaleString("sv-SE", { timeZone }).split(" ");
  return { date, isDaytime: time >= "09" && time < "20" };
}

function awaitingReminder(prescriptions, history) {
  const replaced = new Set(prescriptions.map(({ replaces }) => replaces));
  const reminded = new Set(history.map(({ prescriptionId, runsOutOn }) => `${prescriptionId} ${runsOutOn}`));
  return prescriptions.filter(
    ({ id, status, runsOutOn }) => status === "active" && !replaced.has(id) && !reminded.has(`${id} ${runsOutOn}`),
  );
}

export function planReminders({ now, patients, prescriptions, stopList, history }) {
  const addressBook = createAddressBook(patients, stopList);
  const awaiting = awaitingReminder(prescriptions, history);
  const messages = [];
  const calls = [];
  for (const patient of patients.filter(({ status }) => status === "active")) {
    const { date, isDaytime } = localTime(now, patient.timeZone);
    const due = awaiting.filter(
      ({ patientId, runsOutOn }) => patientId === patient.id && Date.parse(runsOutOn) - Date.parse(date) <= 7 * DAY_MS,
    );
    const contact = patient.contacts.find(addressBook.isUsable);
    const toMessage = due.filter(({ refillsLeft }) => contact && refillsLeft > 0);
    const toCall = due.filter((prescription) => !toMessage.includes(prescription));
    if (toCall.length > 0) calls.push({ patientId: patient.id, prescriptionIds: toCall.map(({ id }) => id) });
    if (toMessage.length > 0 && isDaytime) {
      const mayName = patient.mayNameMedicines && addressBook.isPrivate(contact);
      const text = mayName ? reminderText(toMessage) : DISCREET_TEXT;
      const prescriptionIds = toMessage.map(({ id }) => id);
      messages.push({ patientId: patient.id, to: contact.address, text, prescriptionIds });
    }
  }
  return { messages, calls };
}
