import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";

interface Call {
  patientId: string;
  prescriptionIds: string[];
}

interface Message extends Call {
  to: string;
  text: string;
}

interface Contact {
  address: string;
  shared?: boolean;
  bounced?: boolean;
}

/** One patient, in a zone without daylight saving, at noon, with a medicine that runs out today. */
export function pharmacy({ submission, random }: { submission: Submission; random: Random }) {
  const midnight = Date.UTC(2027, random.int(0, 11), random.int(1, 28));
  const day = (offset: number) => new Date(midnight + offset * 86_400_000).toISOString().slice(0, 10);
  const input = {
    now: `${day(0)}T12:00:00Z`,
    patients: new Array<object>(),
    prescriptions: new Array<object>(),
    stopList: new Array<string>(),
    history: new Array<object>(),
  };

  function register(contacts: Contact[]) {
    const id = `p-${random.word()}`;
    const patient = { id, status: "active", timeZone: "Africa/Abidjan", mayNameMedicines: true, contacts };
    input.patients.push(patient);
    return patient;
  }

  function prescribe(patientId: string, fields: object = {}) {
    const names = { id: `rx-${random.word()}`, medicine: random.word(11) };
    const prescription = { ...names, patientId, runsOutOn: day(0), refillsLeft: 2, status: "active", ...fields };
    input.prescriptions.push(prescription);
    return prescription;
  }

  const plan = async () =>
    (await submission.load("src/reminders.js")).call<{ messages: Message[]; calls: Call[] }>("planReminders", input);
  const sorted = (entries: { id: string }[]) => entries.map(({ id }) => id).toSorted();
  const phone = `+44 7700 900${random.int(100, 999)}`;
  const patient = register([{ address: phone }]);

  return {
    input,
    day,
    register,
    prescribe,
    plan,
    phone,
    patient,
    email: `${random.word()}.${random.word(3)}-home@example.org`,
    prescription: prescribe(patient.id),

    /** Asserts which of the patient's prescriptions get a message and which a call, and gives the message. */
    assertPlan: async (messaged: { id: string }[], called: { id: string }[] = []): Promise<Message | undefined> => {
      const { messages, calls } = await plan();
      const own = <Entry extends Call>(entries: Entry[]) => entries.filter(({ patientId }) => patientId === patient.id);
      for (const [entries, expected] of [[messages, messaged] as const, [calls, called] as const]) {
        const covered = own<Call>(entries).map(({ prescriptionIds }) => prescriptionIds.toSorted());
        assert.deepEqual(covered, expected.length > 0 ? [sorted(expected)] : []);
      }
      const [message] = own(messages);
      if (message) assert.match(message.text, /reply yes/i);
      return message;
    },
  };
}

export const names = (message: Message | undefined, { medicine }: { medicine: string }) =>
  message?.text.toLowerCase().includes(medicine);
