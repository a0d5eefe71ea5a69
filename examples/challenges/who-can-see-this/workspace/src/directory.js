/** The user and all of their groups. Empty for a user who may do nothing. */
export async function subjectsOf(store, userId) {
  const [user] = await store.users([userId]);
  if (!user || user.suspended) return new Set();
  const subjects = new Set([userId]);
  for (const memberId of subjects) {
    for (const { groupId } of await store.memberships([memberId])) subjects.add(groupId);
  }
  return subjects;
}
