import { refusal } from "./limits.js";

function hasRoom({ sender, messages }, message, limits) {
  if (message.thread && messages.some((other) => other.thread === message.thread)) return false;
  return sender === message.sender && !refusal({ sender, messages: [...messages, message] }, limits);
}

export function packBatches(messages, limits) {
  const batches = [];
  const rejected = [];
  for (const message of messages) {
    const alone = { sender: message.sender, messages: [message] };
    const reason = refusal(alone, limits);
    if (reason) {
      rejected.push({ id: message.id, reason });
      continue;
    }
    const open = batches.find((batch) => hasRoom(batch, message, limits));
    if (open) open.messages.push(message);
    else batches.push(alone);
  }
  return { batches, rejected };
}
