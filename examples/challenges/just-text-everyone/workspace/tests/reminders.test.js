import assert from "node:assert/strict";
import { test } from "node:test";
import { planReminders } from "../src/reminders.js";

function messagesFor(runsOutOn) {
  const contacts = [{ address: "+44 7700 900123" }];
  return planReminders({
    now: "2027-03-01T12:00:00Z",
    patients: [{ id: "p-1", status: "active", timeZone: "Europe/London", mayNameMedicines: true, contacts }],
    prescriptions: [
      { id: "rx-1", patientId: "p-1", medicine: "ramipril", runsOutOn, refillsLeft: 2, status: "active" },
    ],
    stopList: [],
    history: [],
  }).messages;
}

test("a patient with five days left is reminded", () => {
  const [message] = messagesFor("2027-03-06");
  assert.equal(message?.to, "+44 7700 900123");
  assert.match(message.text, /ramipril.*Reply YES/s);
});

test("a patient with a month left isn't", () => {
  assert.deepEqual(messagesFor("2027-04-01"), []);
});
