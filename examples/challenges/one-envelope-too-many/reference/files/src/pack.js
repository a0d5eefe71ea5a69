import { refusal } from "./limits.js";

function hasRoom({ sender, messages }, message, limits) {
  return sender === message.sender && !refusal({ sender, messages: [...messages, message] }, limits);
}

export function packBatches(messages, limits) {
  const batches = [];
  const rejected = [];
  const blockedThreads = new Set();
  const lastBatchOfThread = new Map();
  for (const message of messages) {
    const alone = { sender: message.sender, messages: [message] };
    const reason = blockedThreads.has(message.thread) ? "blocked" : refusal(alone, limits);
    if (reason) {
      rejected.push({ id: message.id, reason });
      if (message.thread) blockedThreads.add(message.thread);
      continue;
    }
    let index = (lastBatchOfThread.get(message.thread) ?? -1) + 1;
    while (index < batches.length && !hasRoom(batches[index], message, limits)) index++;
    if (index < batches.length) batches[index].messages.push(message);
    else batches.push(alone);
    if (message.thread) lastBatchOfThread.set(message.thread, index);
  }
  return { batches, rejected };
}
