/** The body of one request to the provider. */
export function encodeBatch({ sender, messages }) {
  return JSON.stringify({
    from: sender,
    count: messages.length,
    items: messages.map(({ id, to, text }) => ({ ref: id, to, body: text })),
  });
}
