import { batches } from "./batches.js";

/** Wraps a look-up so that each id is read once. The result maps ids to their rows. */
export function rowCache(lookUp, column) {
  const replies = new Map();

  async function read(ids) {
    const rows = new Map(ids.map((id) => [id, []]));
    for (const row of await lookUp(ids)) rows.get(row[column]).push(row);
    return rows;
  }

  return async (ids) => {
    for (const batch of batches(ids.filter((id) => !replies.has(id)))) {
      const reply = read(batch);
      for (const id of batch) replies.set(id, reply);
      reply.catch(() => batch.forEach((id) => replies.delete(id)));
    }
    return new Map(await Promise.all(ids.map(async (id) => [id, (await replies.get(id)).get(id)])));
  };
}
