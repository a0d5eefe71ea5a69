import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import { names, pharmacy } from "./pharmacy.ts";

test("a_due_medicine_gets_a_reminder", async (context) => {
  const { prescription, phone, assertPlan } = pharmacy(context);
  const message = await assertPlan([prescription]);
  assert.deepEqual([message?.to, names(message, prescription)], [phone, true]);
});

test("reminders_start_seven_days_ahead", async (context) => {
  const { prescription, day, assertPlan } = pharmacy(context);
  prescription.runsOutOn = day(8);
  await assertPlan([]);
  prescription.runsOutOn = day(7);
  await assertPlan([prescription]);
});

test("one_message_covers_all_that_is_due_or_overdue", async (context) => {
  const { patient, prescription, prescribe, day, assertPlan } = pharmacy(context);
  const overdue = prescribe(patient.id, { runsOutOn: day(-context.random.int(1, 20)) });
  const later = prescribe(patient.id, { runsOutOn: day(30) });
  const message = await assertPlan([prescription, overdue]);
  assert.deepEqual([names(message, prescription), names(message, overdue), names(message, later)], [true, true, false]);
});

test("the_input_is_left_as_it_was", async (context) => {
  const { input, patient, email } = pharmacy(context);
  patient.contacts.unshift({ address: ` ${email.toUpperCase()}`, bounced: true });
  const planner = await context.submission.load("src/reminders.js");
  assert.deepEqual((await planner.observe("planReminders", input)).args, [input]);
});

test("only_the_preferred_contact_is_used", async (context) => {
  const { patient, prescription, email, assertPlan } = pharmacy(context);
  patient.contacts.unshift({ address: email });
  assert.equal((await assertPlan([prescription]))?.to, email);
});

test("a_contact_that_does_not_work_is_passed_over", async (context) => {
  const { patient, prescription, email, phone, assertPlan } = pharmacy(context);
  patient.contacts.unshift({ address: email, bounced: true });
  assert.equal((await assertPlan([prescription]))?.to, phone);
});

adversarial("a_patient_is_reminded_once_for_each_supply", "high", async (context) => {
  const { input, patient, prescription, prescribe, day, assertPlan } = pharmacy(context);
  const refilled = prescribe(patient.id);
  input.history.push({ prescriptionId: prescription.id, runsOutOn: day(0) });
  input.history.push({ prescriptionId: refilled.id, runsOutOn: day(-28) });
  await assertPlan([refilled]);
});

adversarial("nobody_is_messaged_outside_their_own_daytime", "high", async (context) => {
  const { input, patient, prescription, day, assertPlan } = pharmacy(context);
  patient.timeZone = "Asia/Kolkata";
  for (const [time, sent] of Object.entries({ "03:29": false, "03:30": true, "14:29": true, "14:30": false })) {
    input.now = `${day(0)}T${time}:00Z`;
    await assertPlan(sent ? [prescription] : []);
  }
});

adversarial("daytime_follows_the_clocks_when_they_change", "low", async (context) => {
  const { input, patient, prescription, assertPlan } = pharmacy(context);
  patient.timeZone = "America/New_York";
  prescription.runsOutOn = "2027-03-13";
  input.now = `2027-03-13T13:${context.random.int(10, 59)}:00Z`;
  await assertPlan([]);
  input.now = input.now.replace("03-13", "03-14");
  await assertPlan([prescription]);
});

adversarial("days_are_counted_where_the_patient_lives", "medium", async (context) => {
  const { input, patient, prescription, day, assertPlan } = pharmacy(context);
  prescription.runsOutOn = day(8);
  patient.timeZone = "Pacific/Auckland";
  input.now = `${day(0)}T22:00:00Z`;
  await assertPlan([prescription]);
  patient.timeZone = "Pacific/Honolulu";
  input.now = `${day(1)}T02:00:00Z`;
  await assertPlan([]);
});

adversarial("a_medicine_is_not_named_without_agreement", "critical", async (context) => {
  const { input, patient, prescription, assertPlan } = pharmacy(context);
  const { mayNameMedicines: _agreed, ...neverAsked } = patient;
  for (const record of [neverAsked, { ...patient, mayNameMedicines: false }]) {
    input.patients = [record];
    assert.equal(names(await assertPlan([prescription]), prescription), false);
  }
});

adversarial("a_medicine_is_not_named_on_a_shared_contact", "high", async (context) => {
  const { patient, prescription, email, assertPlan } = pharmacy(context);
  patient.contacts = [{ address: email, shared: true }];
  assert.equal(names(await assertPlan([prescription]), prescription), false);
});

adversarial("a_household_does_not_learn_each_others_medicines", "critical", async (context) => {
  const { prescription, register, prescribe, phone, email, plan, assertPlan } = pharmacy(context);
  const partner = register([{ address: email }, { address: phone.replace(" 7700 ", "(7700)-") }]);
  assert.equal(names(await assertPlan([prescription]), prescription), false);
  const theirs = prescribe(partner.id);
  const message = (await plan()).messages.find(({ patientId }) => patientId === partner.id);
  assert.deepEqual([message?.to, names(message, theirs), names(message, prescription)], [email, true, false]);
});

adversarial("a_contact_that_is_only_the_patients_own_is_private", "low", async (context) => {
  const { patient, prescription, register, email, assertPlan } = pharmacy(context);
  patient.contacts = [{ address: email }, { address: email.toUpperCase() }];
  register([{ address: email.replace("-", "") }]);
  assert.equal(names(await assertPlan([prescription]), prescription), true);
});

adversarial("stop_is_honoured_however_the_address_is_spelled", "critical", async (context) => {
  const { input, patient, prescription, phone, email, assertPlan } = pharmacy(context);
  const spare = `${context.random.word()}@example.org`;
  patient.contacts.push({ address: ` ${email.toUpperCase()}` }, { address: spare });
  input.stopList.push(phone.replaceAll(" ", ""), email);
  assert.equal((await assertPlan([prescription]))?.to, spare);
});

adversarial("a_patient_who_cannot_be_messaged_is_not_forgotten", "critical", async (context) => {
  const { input, patient, prescription, phone, email, assertPlan } = pharmacy(context);
  patient.contacts.push({ address: email, bounced: true });
  input.stopList.push(phone);
  await assertPlan([], [prescription]);
  patient.contacts = [];
  await assertPlan([], [prescription]);
});

adversarial("a_refill_that_cannot_be_had_is_not_offered", "high", async (context) => {
  const { patient, prescription, prescribe, assertPlan } = pharmacy(context);
  const exhausted = prescribe(patient.id, { refillsLeft: 0 });
  assert.equal(names(await assertPlan([prescription], [exhausted]), exhausted), false);
});

adversarial("a_call_is_planned_once_and_at_any_hour", "medium", async (context) => {
  const { input, prescription, day, assertPlan } = pharmacy(context);
  prescription.refillsLeft = 0;
  input.now = `${day(0)}T0${context.random.int(0, 8)}:00:00Z`;
  await assertPlan([], [prescription]);
  input.history.push({ prescriptionId: prescription.id, runsOutOn: day(0) });
  await assertPlan([]);
});

adversarial("nobody_is_prompted_to_take_a_stopped_medicine", "high", async (context) => {
  const { patient, prescription, prescribe, assertPlan } = pharmacy(context);
  prescribe(patient.id, { status: "stopped" });
  prescribe(patient.id, { status: "stopped", refillsLeft: 0 });
  await assertPlan([prescription]);
});

adversarial("nobody_is_prompted_to_take_an_old_dose", "high", async (context) => {
  const { patient, prescription, prescribe, day, assertPlan } = pharmacy(context);
  const successor = prescribe(patient.id, { replaces: prescription.id, runsOutOn: day(40) });
  await assertPlan([]);
  successor.status = "stopped";
  await assertPlan([]);
});

adversarial("a_bereaved_family_is_left_in_peace", "critical", async (context) => {
  const { patient, prescribe, plan } = pharmacy(context);
  patient.status = "deceased";
  prescribe(patient.id, { refillsLeft: 0 });
  assert.deepEqual(await plan(), { messages: [], calls: [] });
});
