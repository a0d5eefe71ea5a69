import { createView } from "./view.js";

export function createCatalogue(store) {
  let view;
  async function chainsOf(ids) {
    const revision = await store.revision();
    if (!view || revision > view.revision) view = createView(store, revision);
    return view.chainsOf(ids);
  }

  return { chainsOf };
}
