import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";

export type Message = { id: string; sender: string; to: string[]; text: string; thread?: string };
export type Limits = { maxMessages: number; maxBytes: number; maxRecipients: number };
type Packing = { batches: { sender: string; messages: Message[] }[]; rejected: { id: string; reason: string }[] };

export function outbox(random: Random, fields: Partial<Message>[]): Message[] {
  return fields.map((own, index) => ({
    id: `${random.word(5)}-${100 + index}`,
    sender: "alerts",
    to: [`${random.word()}@example.com`],
    text: random.word(20),
    ...own,
  }));
}

export function bytes(messages: Message[]): number {
  const items = messages.map(({ id, to, text }) => ({ ref: id, to, body: text }));
  return new TextEncoder().encode(JSON.stringify({ from: messages[0]?.sender, count: messages.length, items })).length;
}

function recipients(messages: Message[]): number {
  return new Set(messages.flatMap(({ to }) => to).map((address) => address.toLowerCase())).size;
}

function fits(messages: Message[], limits: Limits): boolean {
  return (
    messages.every(({ sender }) => sender === messages[0]?.sender) &&
    messages.length <= limits.maxMessages &&
    recipients(messages) <= limits.maxRecipients &&
    bytes(messages) <= limits.maxBytes
  );
}

function rejections(messages: Message[], limits: Limits): Packing["rejected"] {
  const blocked = new Set<string | undefined>();
  return messages.flatMap((message) => {
    const isBlocked = message.thread !== undefined && blocked.has(message.thread);
    if (!isBlocked && fits([message], limits)) return [];
    blocked.add(message.thread);
    const ownReason = recipients([message]) > limits.maxRecipients ? "too_many_recipients" : "too_large";
    return [{ id: message.id, reason: isBlocked ? "blocked" : ownReason }];
  });
}

/** Packs an outbox, under generous limits unless told otherwise, and holds the result to every rule. */
export async function assertPacks(submission: Submission, messages: Message[], tight: Partial<Limits>): Promise<void> {
  const limits = { maxMessages: 100, maxBytes: 100_000, maxRecipients: 1000, ...tight };
  const module = await submission.load("src/pack.js");
  const { value, args } = await module.observe<Packing>("packBatches", messages, limits);
  assert.deepEqual(args, [messages, limits]);
  assert.deepEqual(value.rejected, rejections(messages, limits));

  const { batches } = value;
  const accepted = messages.filter(({ id }) => !value.rejected.some((rejection) => rejection.id === id));
  assert.equal(batches.flatMap((batch) => batch.messages).length, accepted.length);
  for (const batch of batches) assert.ok(batch.sender === batch.messages[0]?.sender && fits(batch.messages, limits));

  const earliest = new Map<string | undefined, number>();
  for (const message of accepted) {
    const index = batches.findIndex((batch) => batch.messages.some(({ id }) => id === message.id));
    assert.deepEqual(batches[index]?.messages.find(({ id }) => id === message.id), message);
    const from = earliest.get(message.thread) ?? 0;
    assert.ok(index >= from);
    assert.ok(!batches.slice(from, index).some((batch) => fits([...batch.messages, message], limits)));
    if (message.thread !== undefined) earliest.set(message.thread, index + 1);
  }
}
