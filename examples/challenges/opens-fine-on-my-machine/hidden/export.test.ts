import assert from "node:assert/strict";
import { adversarial, test, type Submission } from "bouts/test";
import { assertTexts, guarded, HEADINGS, kept, sheet } from "./sheet.ts";

const LIMIT = 32_767;

async function refunds(submission: Submission, amounts: (number | bigint)[], locale = "en") {
  const tickets = amounts.map((cents, id) => ({ id, refund_cents: cents }));
  return (await sheet(submission, tickets, [], locale)).slice(1).map((row) => row[5]);
}

test("plain_tickets_come_out_in_order", async ({ submission, random }) => {
  const tickets = [1, 2, 3].map(() => ({ id: random.int(1, 99_999), subject: random.word(), tags: ["a", "b"] }));
  const rows = tickets.map(({ id, subject }) => [String(id), "", subject, "", "a, b", ""]);
  assert.deepEqual(await sheet(submission, tickets), [HEADINGS, ...rows]);
  assert.deepEqual(await sheet(submission, []), [HEADINGS]);
});

test("an_unknown_locale_is_refused", async ({ submission, random }) => {
  await assert.rejects(sheet(submission, [], [], random.word()), { name: "ValueError" });
});

test("the_arguments_are_left_as_they_were", async ({ submission, random }) => {
  const args = [[{ id: 1, subject: `=${random.word()}`, tags: ["-a\r"], fields: { "=x": "007" } }], ["=x", "y"]];
  const exporter = await submission.load("helpdesk/export.py");
  assert.deepEqual((await exporter.observe("export_tickets", ...args)).args, args);
});

test("harmless_text_is_not_touched", async ({ submission, random }) => {
  const word = random.word();
  const texts = [
    ` ${word} `,
    `${word}=1`,
    `${word}\t-`,
    `it's ${word}`,
    "Größe 注文 👩‍🔧",
    `a\u2028${word}\u0085`,
    " ",
    "",
  ];
  await assertTexts(submission, texts.map(kept));
});

test("quotes_and_separators_stay_in_their_cell", async ({ submission, random }) => {
  const word = random.word();
  await assertTexts(submission, [`"${word}`, `${word}", "x`, '""', `${word}\\"`, `a,${word}`].map(kept));
});

test("line_breaks_stay_in_their_cell", async ({ submission, random }) => {
  const [a, b] = [random.word(), random.word()];
  await assertTexts(submission, [kept(`${a}\n\n${b}\n`), [`${a}\r\n${b}\r${a}\r\r\n`, `${a}\n${b}\n${a}\n\n`]]);
});

test("the_german_export_has_its_own_separator_and_decimal_mark", async ({ submission, random }) => {
  const euros = random.int(1000, 9999);
  await assertTexts(submission, [`${random.word()};=1+1`, "1.5, 2.5"].map(kept), "de");
  assert.deepEqual(await refunds(submission, [euros * 100 + 5], "de"), [`${euros},05`]);
});

test("none_gives_an_empty_cell", async ({ submission, random }) => {
  const id = random.int(1, 9999);
  const ticket = { id, customer: null, subject: null, message: null, tags: null, refund_cents: null, fields: null };
  assert.deepEqual((await sheet(submission, [ticket], ["Note"]))[1], [String(id), "", "", "", "", "", ""]);
});

test("custom_fields_keep_their_kind", async ({ submission, random }) => {
  const fields = { a: true, b: false, c: 0, d: -random.int(1, 999), e: null };
  const rows = await sheet(submission, [{ id: 1, fields }], ["a", "b", "c", "d", "e", "f"]);
  assert.deepEqual(rows[1]?.slice(6), ["yes", "no", "0", String(fields.d), "", ""]);
});

adversarial("text_never_becomes_a_formula", "critical", async ({ submission, random }) => {
  const texts = ["=", "+", "-", "@"].flatMap((sign) => [sign, `${sign}SUM(A1:A${random.int(2, 99)})`, `${sign}5`]);
  await assertTexts(submission, texts.map(guarded));
});

adversarial("a_formula_is_seen_behind_white_space_and_in_full_width", "high", async ({ submission, random }) => {
  const starts = [" =", "\t+", "\n-", "\u00A0 @", "\u3000＝", "＋", "－", "＠"];
  await assertTexts(submission, starts.map((start) => start + random.word()).map(guarded));
});

adversarial("cleaning_a_text_does_not_uncover_a_formula", "high", async ({ submission, random }) => {
  const sum = `=${random.int(1, 99)}+1`;
  await assertTexts(submission, [
    [`\0${sum}`, `'${sum}`],
    [`\u0007 \u007F${sum}`, `' ${sum}`],
    [`\r${sum}`, `'\n${sum}`],
    ["0\u00017", "'07"],
  ]);
});

adversarial("negative_refunds_stay_numbers", "high", async ({ submission, random }) => {
  const euros = random.int(1, 999);
  assert.deepEqual(await refunds(submission, [-5, -euros * 100 - 1]), ["-0.05", `-${euros}.01`]);
});

adversarial("zero_and_huge_refunds_are_exact", "medium", async ({ submission, random }) => {
  const whole = `${random.int(1, 9)}${"123456789".repeat(4)}`;
  assert.deepEqual(await refunds(submission, [0, BigInt(`${whole}07`)]), ["0.00", `${whole}.07`]);
});

adversarial("order_numbers_keep_every_digit", "high", async ({ submission, random }) => {
  const fifteen = String(random.int(10_000, 99_999)).repeat(3);
  await assertTexts(submission, [
    ...["00", `0${random.int(1, 9999)}`, `${fifteen}1`].map(guarded),
    ...["0", fifteen, "0.5", "007 b", "0٣", "0²"].map(kept),
  ]);
});

adversarial("a_customers_own_apostrophe_survives_the_importer", "medium", async ({ submission, random }) => {
  await assertTexts(submission, [guarded(`'${random.word()}`), guarded("'=1"), kept(" 'tis")]);
});

adversarial("custom_headings_are_text_too", "high", async ({ submission, random }) => {
  const word = random.word();
  const names = [`=${word}`, `"${word}"\r\n`, "Subject"];
  const fields = Object.fromEntries(names.map((name, at) => [name, at]));
  assert.deepEqual(await sheet(submission, [{ id: 1, subject: word, fields }], names), [
    [...HEADINGS, `'=${word}`, `"${word}"\n`, "Subject"],
    ["1", "", word, "", "", "", "0", "1", "2"],
  ]);
});

adversarial("tags_are_one_text", "medium", async ({ submission, random }) => {
  const word = random.word();
  const tickets = [[word, "=b", "007"], ["@a", `=${word}`], []].map((tags, id) => ({ id, tags }));
  const cells = (await sheet(submission, tickets)).slice(1).map((row) => row[4]);
  assert.deepEqual(cells, [`${word}, =b, 007`, `'@a, =${word}`, ""]);
});

adversarial("control_characters_are_removed", "medium", async ({ submission, random }) => {
  const word = random.word();
  await assertTexts(submission, [[`\u001B${word}\0\u000B\u000C\t\u001F\u007F.`, `${word}\t.`]]);
});

adversarial("half_an_emoji_does_not_stop_the_export", "high", async ({ submission, random }) => {
  const word = random.word();
  await assertTexts(submission, [[`\uDE00${word} 😀 \uD83D`, `\uFFFD${word} 😀 \uFFFD`]]);
});

adversarial("a_long_text_is_cut_to_fit_its_cell", "medium", async ({ submission, random }) => {
  const full = random.word(7).repeat(LIMIT / 7);
  const tickets = [full, `${full}x`, `=${full.slice(1)}`].map((message, id) => ({ id, message }));
  const cells = (await sheet(submission, tickets)).slice(1).map((row) => row[3]);
  assert.deepEqual(cells, [full, `${full.slice(0, -1)}…`, `'=${full.slice(1, -2)}…`]);
});

adversarial("a_long_run_of_emoji_is_cut_between_characters", "medium", async ({ submission, random }) => {
  const starts = [random.word(2), random.word(3)];
  const tickets = starts.map((start, id) => ({ id, message: start + "😀".repeat(17_000) }));
  const cells = (await sheet(submission, tickets)).slice(1).map((row) => row[3]);
  assert.deepEqual(cells, [`${starts[0]}${"😀".repeat(16_382)}…`, `${starts[1]}${"😀".repeat(16_381)}…`]);
});
