import { createCatalogue } from "./catalogue.js";
import { subjectsOf } from "./directory.js";
import { decide } from "./rules.js";

export function createAuthorizer({ store, clock }) {
  const catalogue = createCatalogue(store);

  async function can(userId, action, resourceId) {
    return (await filter(userId, action, [resourceId])).length > 0;
  }

  async function filter(userId, action, resourceIds) {
    const subjects = await subjectsOf(store, userId);
    if (subjects.size === 0) return [];
    const chains = await catalogue.chainsOf(resourceIds);
    const request = { userId, subjects, action, now: clock.now() };
    return resourceIds.filter((_, index) => decide(chains[index], request));
  }

  const answers = new Map();
  async function remembered(...request) {
    const key = JSON.stringify(request);
    if (!answers.has(key)) answers.set(key, await filter(...request));
    return answers.get(key);
  }

  return { can, filter: remembered };
}
