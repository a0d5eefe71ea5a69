import { adversarial, test } from "bouts/test";
import { assertPacks, bytes, outbox, type Message } from "./rules.ts";

function times(count: number, make: (index: number) => Partial<Message> = () => ({})): Partial<Message>[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

test("an_empty_outbox_makes_no_request", async ({ submission, random }) => {
  await assertPacks(submission, [], { maxMessages: random.int(1, 9) });
});

test("batches_keep_to_the_message_limit", async ({ submission, random }) => {
  await assertPacks(submission, outbox(random, times(random.int(10, 20))), { maxMessages: random.int(1, 5) });
});

test("batches_keep_to_the_recipient_limit", async ({ submission, random }) => {
  await assertPacks(submission, outbox(random, times(random.int(10, 20))), { maxRecipients: random.int(1, 5) });
});

test("batches_keep_to_the_byte_limit", async ({ submission, random }) => {
  await assertPacks(submission, outbox(random, times(20)), { maxBytes: random.int(250, 400) });
});

test("interleaved_senders_waste_no_request", async ({ submission, random }) => {
  const [first, second] = [random.word(5), random.word(6)];
  const messages = outbox(random, times(12, (index) => ({ sender: index % 2 === 0 ? first : second })));
  await assertPacks(submission, messages, { maxMessages: random.int(2, 4) });
});

test("a_thread_arrives_in_order", async ({ submission, random }) => {
  const thread = random.word();
  await assertPacks(submission, outbox(random, times(random.int(3, 6), () => ({ thread }))), {});
});

test("unsendable_messages_are_rejected_with_the_first_reason", async ({ submission, random }) => {
  const [to, text] = [[random.word(5), random.word(6), random.word(7)], random.word(600)];
  const messages = outbox(random, random.shuffle([{ to }, { text }, { to, text }, {}, {}]));
  await assertPacks(submission, messages, { maxBytes: 500, maxRecipients: 2 });
});

test("a_shared_recipient_counts_once", async ({ submission, random }) => {
  const to = [random.word(5), random.word(6)];
  await assertPacks(submission, outbox(random, times(random.int(4, 8), () => ({ to }))), { maxRecipients: 2 });
});

adversarial("recipients_match_in_any_letter_case", "high", async ({ submission, random }) => {
  const address = `${random.word()}@example.com`;
  const messages = outbox(random, [{ to: [address] }, { to: [address.toUpperCase()] }, { to: [address, address] }]);
  await assertPacks(submission, messages, { maxRecipients: 1 });
});

adversarial("the_byte_limit_is_exact", "medium", async ({ submission, random }) => {
  const messages = outbox(random, times(random.int(3, 6)));
  for (const spare of [0, -1]) await assertPacks(submission, messages, { maxBytes: bytes(messages) + spare });
});

adversarial("the_byte_limit_is_exact_for_long_batches", "medium", async ({ submission, random }) => {
  const messages = outbox(random, times(random.int(10, 12)));
  for (const spare of [0, -1]) await assertPacks(submission, messages, { maxBytes: bytes(messages) + spare });
});

adversarial("text_in_any_script_keeps_to_the_byte_limit", "high", async ({ submission, random }) => {
  const messages = outbox(random, times(4, () => ({ text: random.pick(["é", "配", "📦"]).repeat(random.int(9, 30)) })));
  for (const spare of [0, -1]) await assertPacks(submission, messages, { maxBytes: bytes(messages) + spare });
});

adversarial("quoted_text_keeps_to_the_byte_limit", "medium", async ({ submission, random }) => {
  const messages = outbox(random, times(4, () => ({ text: `"${random.word()}"\n\\`.repeat(random.int(2, 6)) })));
  for (const spare of [0, -1]) await assertPacks(submission, messages, { maxBytes: bytes(messages) + spare });
});

adversarial("a_message_one_byte_over_is_rejected", "medium", async ({ submission, random }) => {
  const messages = outbox(random, [{ sender: `${random.word()}-café` }]);
  for (const spare of [0, -1]) await assertPacks(submission, messages, { maxBytes: bytes(messages) + spare });
});

adversarial("small_messages_leave_no_usable_gap", "high", async ({ submission, random }) => {
  const messages = outbox(random, times(8, (index) => ({ text: random.word(index < 4 ? 600 : 200) })));
  await assertPacks(submission, messages, { maxBytes: random.int(1000, 1100) });
});

adversarial("parallel_threads_share_requests", "high", async ({ submission, random }) => {
  const name = random.word();
  await assertPacks(submission, outbox(random, times(9, (index) => ({ thread: name + Math.floor(index / 3) }))), {});
});

adversarial("a_short_follow_up_never_overtakes_its_thread", "critical", async ({ submission, random }) => {
  const [thread, text] = [random.word(), random.word(600)];
  const messages = outbox(random, [{ text }, { text, thread }, { thread }, {}]);
  await assertPacks(submission, messages, { maxBytes: 1000 });
});

adversarial("a_thread_keeps_its_order_across_senders", "critical", async ({ submission, random }) => {
  const [thread, sender] = [random.word(), random.word()];
  await assertPacks(submission, outbox(random, [{}, { sender, thread }, { thread }, { sender }, {}]), {});
});

adversarial("a_rejection_blocks_only_the_rest_of_its_thread", "high", async ({ submission, random }) => {
  const [thread, text] = [random.word(), random.word(600)];
  const fields = [{ thread }, { thread, text }, { text }, {}, { thread }, { thread, text }, { thread: random.word(9) }];
  await assertPacks(submission, outbox(random, fields), { maxBytes: 500 });
});

adversarial("threads_and_senders_may_have_any_name", "low", async ({ submission, random }) => {
  const names = random.shuffle(["constructor", "__proto__", "undefined"]);
  const fields = [...names, ...names].flatMap((name) => [{ thread: name, sender: name }, { sender: name }]);
  await assertPacks(submission, outbox(random, fields), {});
});

adversarial("a_busy_outbox_keeps_every_rule_at_once", "critical", async ({ submission, random }) => {
  const addresses = Array.from({ length: 9 }, () => random.word()).flatMap((it) => [it, it.toUpperCase()]);
  const fields = times(90, () => ({
    sender: random.pick(["alerts", "billing", "shop"]),
    to: random.shuffle(addresses).slice(0, random.pick([1, 1, 2, 3, 6])),
    text: random.pick(["a", "ü", "\n"]).repeat(random.int(1, 300)),
    ...(random.bool() ? { thread: `order-${random.int(1, 12)}` } : {}),
  }));
  await assertPacks(submission, outbox(random, fields), { maxMessages: 4, maxBytes: 700, maxRecipients: 5 });
});
