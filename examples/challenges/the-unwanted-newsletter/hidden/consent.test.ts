import assert from "node:assert/strict";
import { adversarial, type TestBody, test } from "bouts/test";

/** Writes both logs for drawn people and lists. Times are hours from a drawn start. */
function caseFile({ submission, random }: Parameters<TestBody>[0]) {
  const start = random.int(1_600_000_000, 1_800_000_000);
  const seconds = (hour: number) => start + hour * 3600;
  const iso = (hour: number) => new Date(seconds(hour) * 1000).toISOString().replace(".000", "");
  const [weekly, offers] = [random.word(), random.word(9)];
  const records: object[] = [];
  const mail: string[] = [];
  const consentLog = () => records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const index = () => submission.load("src/index.js");
  const form = (action: string, address: string, hour: number, list: string) =>
    records.push({ source: "form", action, address, list, at: iso(hour) });

  return {
    offers,
    person: (tag = "") => `${random.word()}${tag}@example.test`,
    queueId: () => random.int(0x100, 0xfff).toString(16).toUpperCase(),
    joins: (address: string, hour: number, list = weekly) => form("subscribe", address, hour, list),
    leaves: (address: string, hour: number, list = weekly) => form("unsubscribe", address, hour, list),
    clicks(address: string, hour: number) {
      const recorded = address.replaceAll("+", " ");
      records.push({ source: "link", action: "unsubscribe", address: recorded, list: weekly, at: iso(hour) });
    },
    complains(address: string, hour: number, api: 1 | 2) {
      const timestamp = seconds(hour) * (api === 1 ? 1000 : 1);
      records.push({ source: "provider", action: "complaint", recipient: address.toLowerCase(), timestamp, api });
    },
    signs(address: string, hour: number, imported: number) {
      records.push({
        source: "crm",
        action: "subscribe",
        address,
        list: weekly,
        at: iso(imported),
        signedAt: iso(hour),
      });
    },
    queues(hour: number, message: string, address: string) {
      mail.push(`${iso(hour)} ${message} queued to=${address} list=${weekly}\n`);
      return { address: address.toLowerCase(), list: weekly, queuedAt: iso(hour) };
    },
    relays: (hour: number, message: string, status: "delivered" | "deferred" | "bounced") =>
      mail.push(`${iso(hour)} ${message} ${status} code=${{ delivered: 250, deferred: 451, bounced: 550 }[status]}\n`),
    audience: async (hour: number, list = weekly) =>
      (await index()).call<string[]>("selectAudience", consentLog(), list, iso(hour)),
    breaches: async () => (await index()).call<object[]>("findBreaches", consentLog(), mail.join("")),
  };
}

test("audience_is_the_sorted_subscribers_of_one_list", async (context) => {
  const file = caseFile(context);
  const people = [file.person(), file.person(), file.person()];
  for (const person of people) file.joins(person, 1);
  file.joins(file.person(), 1, file.offers);
  file.joins(file.person(), 2);
  assert.deepEqual(await file.audience(1), people.toSorted());
});

test("someone_who_left_can_come_back", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.joins(person, 5);
  file.leaves(person, 3);
  assert.deepEqual([await file.audience(4), await file.audience(6)], [[], [person]]);
});

test("leaving_wins_a_tie", async (context) => {
  const file = caseFile(context);
  const [one, all] = [file.person(), file.person()];
  file.leaves(one, 2);
  file.leaves(all, 2, "*");
  for (const person of [one, all]) file.joins(person, 2);
  assert.deepEqual(await file.audience(3), []);
});

test("opt_out_holds_however_the_address_was_typed", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.joins(person.toUpperCase(), 1);
  file.leaves(person, 2);
  assert.deepEqual(await file.audience(3), []);
});

test("one_person_is_listed_once", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.joins(person, 1);
  file.joins(person.toUpperCase(), 2);
  assert.deepEqual(await file.audience(3), [person]);
});

test("link_unsubscribes_whoever_clicked_it", async (context) => {
  const file = caseFile(context);
  for (const person of [file.person(), file.person("+seeds")]) {
    file.joins(person, 1);
    file.clicks(person, 2);
  }
  assert.deepEqual(await file.audience(3), []);
});

adversarial("link_unsubscribes_nobody_else", "high", async (context) => {
  const file = caseFile(context);
  const plain = file.person();
  const tagged = plain.replace("@", `+${context.random.word(3)}+${context.random.word(3)}@`);
  file.joins(plain, 1);
  file.joins(tagged, 1);
  file.clicks(tagged, 2);
  assert.deepEqual(await file.audience(3), [plain]);
});

test("import_does_not_undo_an_opt_out", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.leaves(person, 2);
  file.signs(person, 1, 3);
  assert.deepEqual(await file.audience(4), []);
});

adversarial("shop_signature_after_an_opt_out_counts_from_that_day", "high", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.leaves(person, 1);
  file.signs(person, 3, 9);
  assert.deepEqual([await file.audience(2), await file.audience(4)], [[], [person]]);
});

test("stop_all_mail_stops_every_list", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.joins(person, 1);
  file.joins(person, 1, file.offers);
  file.leaves(person, 2, "*");
  assert.deepEqual([await file.audience(3), await file.audience(3, file.offers)], [[], []]);
});

adversarial("coming_back_restores_only_that_list", "high", async (context) => {
  const file = caseFile(context);
  const person = file.person();
  file.joins(person, 1, file.offers);
  file.leaves(person, 2);
  file.leaves(person, 3, "*");
  file.joins(person, 4);
  assert.deepEqual([await file.audience(5), await file.audience(5, file.offers)], [[person], []]);
});

for (const [name, api] of [
  ["older_complaint_stops_mail_from_its_time", 1],
  ["recent_complaint_stops_mail_from_its_time", 2],
] as const) {
  test(name, async (context) => {
    const file = caseFile(context);
    const person = file.person();
    file.joins(person, 1);
    file.complains(person, 3, api);
    file.joins(person, 5);
    assert.deepEqual(
      [await file.audience(2), await file.audience(3), await file.audience(5)],
      [[person], [], [person]],
    );
  });
}

test("only_delivered_messages_are_breaches", async (context) => {
  const file = caseFile(context);
  file.relays(0, "relay1 003", "delivered");
  file.queues(1, "relay1 001", file.person());
  const breach = file.queues(1, "relay1 002", file.person());
  file.relays(2, "relay1 001", "bounced");
  file.relays(2, "relay1 002", "deferred");
  file.relays(3, "relay1 002", "delivered");
  assert.deepEqual(await file.breaches(), [breach]);
});

test("leaving_while_a_message_waits_is_no_breach", async (context) => {
  const file = caseFile(context);
  const [person, message] = [file.person(), `relay1 ${file.queueId()}`];
  file.joins(person, 1);
  file.queues(2, message, person);
  file.leaves(person, 3);
  file.relays(4, message, "delivered");
  assert.deepEqual(await file.breaches(), []);
});

adversarial("joining_while_a_message_waits_excuses_nothing", "medium", async (context) => {
  const file = caseFile(context);
  const [person, message] = [file.person(), `relay1 ${file.queueId()}`];
  const breach = file.queues(2, message, person);
  file.joins(person, 3);
  file.relays(4, message, "delivered");
  assert.deepEqual(await file.breaches(), [breach]);
});

test("audit_follows_messages_through_two_relays", async (context) => {
  const file = caseFile(context);
  const id = file.queueId();
  const breach = file.queues(1, `relay1 ${id}`, file.person());
  file.queues(2, `relay2 ${id}`, file.person());
  file.relays(3, `relay1 ${id}`, "delivered");
  file.relays(4, `relay2 ${id}`, "bounced");
  assert.deepEqual(await file.breaches(), [breach]);
});

adversarial("audit_covers_several_issues", "high", async (context) => {
  const file = caseFile(context);
  const [subscriber, message] = [file.person(), `relay1 ${file.queueId()}`];
  file.joins(subscriber, 0);
  file.relays(1, message, "delivered");
  const breach = file.queues(2, message, file.person());
  file.relays(3, message, "delivered");
  file.queues(4, message, subscriber);
  file.relays(5, message, "delivered");
  assert.deepEqual(await file.breaches(), [breach]);
});

adversarial("breaches_come_in_order_of_delivery", "low", async (context) => {
  const file = caseFile(context);
  const slow = file.queues(1, "relay1 001", file.person().toUpperCase());
  const quick = file.queues(2, "relay1 002", file.person());
  file.relays(3, "relay1 002", "delivered");
  file.relays(4, "relay1 001", "delivered");
  assert.deepEqual(await file.breaches(), [quick, slow]);
});

adversarial("audit_finds_every_kind_of_ignored_opt_out", "critical", async (context) => {
  const file = caseFile(context);
  const optOuts = [
    (person: string) => file.clicks(person, 2),
    (person: string) => file.complains(person, 2, 2),
    (person: string) => file.leaves(person.toUpperCase(), 2, "*"),
    undefined,
  ];
  const expected = context.random.shuffle(optOuts).flatMap((optOut, index) => {
    const person = file.person("+news");
    optOut?.(person);
    file.signs(person, 1, 3);
    const message = file.queues(4 + index, "relay1 001", person);
    file.relays(4 + index, "relay1 001", "delivered");
    return optOut ? [message] : [];
  });
  assert.deepEqual(await file.breaches(), expected);
});
