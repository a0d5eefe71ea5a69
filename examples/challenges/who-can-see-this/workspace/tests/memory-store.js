/** A store over plain arrays, which records the name of each call. */
export function memoryStore(tables) {
  const calls = [];
  const lookUp = (table, column) => async (ids) => {
    calls.push(table);
    if (ids.length > 100) throw new RangeError(`${table}: ${ids.length} ids is more than 100`);
    return tables[table].filter((row) => ids.includes(row[column]));
  };
  return {
    calls,
    resources: lookUp("resources", "id"),
    grants: lookUp("grants", "resourceId"),
    users: lookUp("users", "id"),
    memberships: lookUp("memberships", "memberId"),
    async revision() {
      calls.push("revision");
      return tables.revision;
    },
  };
}
