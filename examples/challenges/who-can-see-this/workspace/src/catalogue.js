export function createCatalogue(store) {
  /** The grants on a resource and on each ancestor that it inherits from, nearest first. */
  async function chainOf(resourceId) {
    const chain = [];
    let id = resourceId;
    while (id !== null) {
      const [resource] = await store.resources([id]);
      if (!resource) break;
      chain.push(await store.grants([id]));
      id = resource.inherit ? resource.parentId : null;
    }
    return chain;
  }

  return { chainOf };
}
