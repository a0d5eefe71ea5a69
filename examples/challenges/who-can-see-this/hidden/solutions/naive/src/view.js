import { rowCache } from "./row-cache.js";

const inheritsFrom = (resource) => (resource.inherit ? resource.parentId : null);

/** The catalogue from one revision on. A late reply can only reach the view that asked for it. */
export function createView(store, revision) {
  const readResources = rowCache((ids) => store.resources(ids), "id");
  const readGrants = rowCache((ids) => store.grants(ids), "resourceId");

  async function withAncestors(ids) {
    const found = new Map();
    let level = ids;
    while (level.length > 0) {
      const rows = [...(await readResources([...new Set(level)])).values()].flat();
      for (const row of rows) found.set(row.id, row);
      level = rows.map(inheritsFrom).filter((id) => id !== null && !found.has(id));
    }
    return found;
  }

  /** For each id, the grants on it and on each ancestor that it inherits from, nearest first. */
  async function chainsOf(ids) {
    const resources = await withAncestors(ids);
    const grants = await readGrants([...resources.keys()]);
    return ids.map((id) => {
      // Rows read on either side of a move can form a cycle, so each is visited once.
      const path = new Set();
      for (let at = id; resources.has(at) && !path.has(at); at = inheritsFrom(resources.get(at))) path.add(at);
      return [...path].map((at) => grants.get(at));
    });
  }

  return { revision, chainsOf };
}
