import { encodeBatch } from "./wire.js";

function sizeOf(batch) {
  return encodeBatch(batch).length;
}

function recipientsOf(batch) {
  return batch.messages.flatMap((message) => message.to).length;
}

/** The reason why the provider would refuse a batch, if it would. */
export function refusal(batch, limits) {
  if (batch.messages.length > limits.maxMessages) return "too_many_messages";
  if (recipientsOf(batch) > limits.maxRecipients) return "too_many_recipients";
  if (sizeOf(batch) > limits.maxBytes) return "too_large";
  return undefined;
}
