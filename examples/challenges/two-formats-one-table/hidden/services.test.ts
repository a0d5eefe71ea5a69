import assert from "node:assert/strict";
import { adversarial, test, type Submission } from "bouts/test";
import { aCustomer, anAddress, aRow, aShipTo, defaultOf, ERASED, meaning, written } from "./rows.ts";
import type { Customer, Doc, Format } from "./rows.ts";

type Row = { key: string; version: number; doc: Doc };
type Step = { call: unknown[]; format?: Format; rivals?: Partial<Doc>[] };
type Result = { value: unknown; error: string | null; row: Row | null; events: Row[] };
type Label = { version: number; lines: (string | null)[] | null };

async function run(submission: Submission, doc: Doc, format: Format, ...steps: Step[]): Promise<Result[]> {
  const driver = await submission.driver("platform.js");
  return driver.call<Result[]>("runAccounts", { c: doc }, format, steps);
}

function assertWrote(result: Result | undefined, doc: Doc): void {
  assert.equal(result?.error, null);
  assert.deepEqual(result.row?.doc, doc);
  assert.deepEqual(result.events, [result.row]);
}

/** The row reads the same under both formats, and an unrelated change keeps what it means. */
async function assertUnderstood(submission: Submission, doc: Doc): Promise<void> {
  for (const format of ["dual", "v2"] as const) {
    const [read, renamed] = await run(submission, doc, format, { call: ["get", "c"] }, { call: ["rename", "c", "n"] });
    assert.deepEqual(read, { value: meaning(doc), error: null, row: { key: "c", version: 2, doc }, events: [] });
    assertWrote(renamed, written({ ...meaning(doc), name: "n" }, format, doc));
  }
}

test("rows_of_every_format_can_be_read", async ({ submission, random }) => {
  for (const doc of [aRow(random, "v1"), aRow(random, "dual"), aRow(random, "v2")]) {
    const [read] = await run(submission, doc, random.pick(["dual", "v2"] as const), { call: ["get", "c"] });
    assert.deepEqual(read?.value, meaning(doc));
  }
});

test("changes_to_unknown_customers_and_addresses_write_nothing", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  const calls = [["rename", "other"], ["setDefault", "c"], ["removeAddress", "c"], ["create", "c"]];
  const results = await run(submission, doc, "dual", ...calls.map((call) => ({ call: [...call, random.word(9)] })));
  assert.deepEqual(results.map((it) => it.error), ["NotFoundError", "NotFoundError", "NotFoundError", "ConflictError"]);
  assert.deepEqual(results.flatMap((it) => it.events), []);
  assert.deepEqual(results.at(-1)?.row?.doc, doc);
});

test("dual_writes_match_what_the_old_build_would_save", async ({ submission, random }) => {
  const doc = aRow(random, "v2");
  const address = anAddress(random);
  address.street = `  ${address.street}`;
  const steps = [{ call: ["saveAddress", "c", address] }, { call: ["setDefault", "c", address.id] }];
  const results = await run(submission, doc, "dual", ...steps);
  const addresses = [...meaning(doc).addresses, address];
  assertWrote(results[1], written({ name: doc.name, addresses, defaultAddressId: address.id }, "dual", doc));
});

test("customers_without_a_default_stay_readable_by_the_old_build", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  const name = random.word();
  const steps = [["create", "d", name], ["removeAddress", "c", doc.default_address_id], ["erase", "c"]];
  const [created, removed, erased] = await run(submission, doc, "dual", ...steps.map((call) => ({ call })));
  assertWrote(created, { name, ship_to: null, addresses: [], default_address_id: null });
  assertWrote(removed, written(meaning({ ...doc, ship_to: null }), "dual", doc));
  assertWrote(erased, { ...doc, ...ERASED, addresses: [], default_address_id: null });
});

test("imported_rows_keep_their_full_address", async ({ submission, random }) => {
  const { street, city, postcode } = anAddress(random);
  await assertUnderstood(submission, { name: random.word(), ship_to: { street, city, zip: postcode } });
});

adversarial("a_save_by_the_old_build_loses_no_detail", "high", async ({ submission, random }) => {
  await assertUnderstood(submission, { ...aRow(random, "dual"), name: random.word() });
});

adversarial("an_edit_by_the_old_build_changes_only_that_field", "critical", async ({ submission, random }) => {
  for (const field of ["street", "city", "zip"] as const) {
    const doc = aRow(random, "dual");
    assert.ok(doc.ship_to);
    await assertUnderstood(submission, { ...doc, ship_to: { ...doc.ship_to, [field]: aShipTo(random)[field] } });
  }
});

adversarial("an_address_cleared_by_the_old_build_stays_deleted", "high", async ({ submission, random }) => {
  await assertUnderstood(submission, { ...aRow(random, "dual"), ship_to: null });
});

adversarial("an_address_added_by_the_old_build_joins_the_book", "high", async ({ submission, random }) => {
  for (const ids of [[], ["legacy"], ["legacy-2", "legacy"], ["legacy", "legacy-3"]]) {
    const addresses = ids.map((id) => anAddress(random, id));
    const doc = { name: random.word(), addresses, default_address_id: null, ship_to: aShipTo(random) };
    await assertUnderstood(submission, doc);
  }
});

adversarial("a_running_instance_follows_the_flag_both_ways", "high", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  const formats = ["v2", "dual", "v2"] as const;
  const steps = formats.map((format) => ({ format, call: ["rename", "c", format] }));
  const results = await run(submission, doc, "dual", ...steps);
  for (const [index, format] of formats.entries()) {
    assertWrote(results[index], written({ ...meaning(doc), name: format }, format, doc));
  }
});

adversarial("concurrent_writes_from_both_builds_all_survive", "high", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  const rivals = [{ last_seen: 1 }, { name: random.word() }, { ship_to: aShipTo(random) }, { last_seen: 2 }];
  const address = anAddress(random);
  const [result] = await run(submission, doc, "dual", { call: ["saveAddress", "c", address], rivals });
  const latest = rivals.reduce<Doc>((merged, fields) => Object.assign(merged, fields), { ...doc });
  const customer = meaning(latest);
  assertWrote(result, written({ ...customer, addresses: [...customer.addresses, address] }, "dual", latest));
});

test("a_concurrent_erasure_is_final", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  const steps = [{ call: ["rename", "c", random.word()], rivals: [ERASED] }, { call: ["get", "c"] }];
  const [renamed, read] = await run(submission, doc, "dual", ...steps);
  assert.equal(renamed?.error, "NotFoundError");
  assert.equal(read?.value, null);
  assert.deepEqual(read.row?.doc, { ...doc, ...ERASED });
});

function labelOf(version: number, customer: Customer): Label {
  const to = defaultOf(customer);
  return { version, lines: to ? [customer.name, to.street, `${to.city} ${to.postcode}`, to.country] : null };
}

async function assertLabels(submission: Submission, events: [version: number, doc: Doc][]): Promise<void> {
  const driver = await submission.driver("platform.js");
  const deliveries = events.map(([version, doc]) => ({ event: { key: "c", version, doc } }));
  let latest: Label = { version: 0, lines: null };
  const expected = events.map(([version, doc]) => {
    if (version > latest.version) latest = labelOf(version, meaning(doc));
    return latest;
  });
  assert.deepEqual(await driver.call<Label[]>("runShipping", deliveries), expected);
}

adversarial("labels_follow_events_from_both_builds", "high", async ({ submission, random }) => {
  const dual = aRow(random, "dual");
  const docs = [aRow(random, "v1"), dual, { ...dual, ship_to: aShipTo(random) }, { ...dual, ship_to: null }];
  await assertLabels(submission, [...docs, aRow(random, "v2")].map((doc, index) => [index + 1, doc]));
});

adversarial("late_and_repeated_events_never_turn_a_label_back", "medium", async ({ submission, random }) => {
  const base = random.int(10, 90);
  const newest: [number, Doc] = [base + 5, aRow(random, "v2")];
  await assertLabels(submission, [[base, aRow(random, "v1")], newest, [base + 2, aRow(random, "v1")], newest]);
});

adversarial("an_erased_customer_never_gets_a_label_again", "high", async ({ submission, random }) => {
  const doc = aRow(random, "dual");
  await assertLabels(submission, [[1, doc], [random.int(3, 50), { ...doc, ...ERASED }], [2, doc]]);
});

adversarial("racing_shipping_instances_leave_the_newest_label", "medium", async ({ submission, random }) => {
  const driver = await submission.driver("platform.js");
  const event = { key: "c", version: random.int(10, 50), doc: aRow(random, "v2") };
  for (const gap of [-1, 1]) {
    const rival = labelOf(event.version + gap, aCustomer(random));
    const newest = gap > 0 ? rival : labelOf(event.version, meaning(event.doc));
    assert.deepEqual(await driver.call<Label[]>("runShipping", [{ event, rival }]), [newest]);
  }
});
