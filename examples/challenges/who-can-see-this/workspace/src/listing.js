/** What the folder page shows. `entries` are `{ id, title }`. */
export async function listFolder(authorizer, userId, entries) {
  const ids = entries.map(({ id }) => id);
  const [readable, writable] = await Promise.all(
    ["read", "write"].map(async (action) => new Set(await authorizer.filter(userId, action, ids))),
  );
  return entries.filter(({ id }) => readable.has(id)).map((entry) => ({ ...entry, editable: writable.has(entry.id) }));
}
