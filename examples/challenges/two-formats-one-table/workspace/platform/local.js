import { createTable } from "./table.js";

/** A platform for one process, on which deploys, flag changes and deliveries take no time. */
export function createLocalPlatform(docs) {
  const events = [];
  const services = { accounts: { target: "old", deploys: 0 }, shipping: { target: "old", deploys: 0 } };
  let flag = { value: "dual", revision: 1 };
  let saved = "null";

  function describe([name, service]) {
    const readsFlag = name === "accounts" && service.target === "new";
    const report = { format: readsFlag ? flag.value : null, flagRevision: readsFlag ? flag.revision : null };
    return [name, { ...service, instances: [{ build: service.target, state: "running", ...report }] }];
  }

  return {
    events,
    customers: createTable(docs),
    labels: createTable(),
    queue: {
      publish: async (event) => void events.push(JSON.parse(JSON.stringify(event))),
      status: async () => ({ published: events.length, oldestPending: null }),
    },
    flags: {
      current: () => flag.value,
      read: async () => ({ ...flag }),
      async set(value) {
        if (value !== flag.value) flag = { value, revision: flag.revision + 1 };
      },
    },
    fleet: {
      describe: async () => Object.fromEntries(Object.entries(services).map(describe)),
      async deploy(name, build) {
        if (services[name].target !== build) services[name] = { target: build, deploys: services[name].deploys + 1 };
      },
    },
    state: {
      load: async () => JSON.parse(saved),
      save: async (value) => void (saved = JSON.stringify(value)),
    },
  };
}
