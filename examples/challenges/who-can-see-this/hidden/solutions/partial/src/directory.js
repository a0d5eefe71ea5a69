import { batches } from "./batches.js";

/** The user and all of their groups. Empty for a user who may do nothing. */
export async function subjectsOf(store, userId) {
  const [user] = await store.users([userId]);
  if (!user || user.suspended) return new Set();
  const subjects = new Set([userId]);
  let level = [userId];
  while (level.length > 0) {
    const rows = await Promise.all(batches(level).map((ids) => store.memberships(ids)));
    level = [...new Set(rows.flat().map(({ groupId }) => groupId))].filter((id) => !subjects.has(id));
    for (const id of level) subjects.add(id);
  }
  return subjects;
}
