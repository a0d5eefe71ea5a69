import { createAccounts } from "./src/accounts/service.js";
import { tick } from "./src/rollout/controller.js";
import { createShipping } from "./src/shipping/consumer.js";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** A table, with a side door through which a test's other writers reach it. */
function createTable(docs, { beforePut = () => {} } = {}) {
  const rows = new Map(Object.entries(docs).map(([key, doc]) => [key, { key, version: 2, doc }]));

  function store(key, doc) {
    const version = (rows.get(key)?.version ?? 0) + 1;
    rows.set(key, copy({ key, version, doc }));
    return version;
  }

  return {
    rows,
    docs: () => Object.fromEntries([...rows].map(([key, row]) => [key, row.doc])),
    patch: (key, fields) => store(key, { ...rows.get(key)?.doc, ...fields }),
    client: {
      get: async (key) => copy(rows.get(key) ?? null),
      async put(key, doc, { ifVersion } = {}) {
        beforePut(key);
        if (ifVersion !== undefined && ifVersion !== (rows.get(key)?.version ?? 0)) {
          throw Object.assign(new Error(`${key} has changed`), { name: "ConflictError" });
        }
        return store(key, doc);
      },
      async delete(key) {
        rows.delete(key);
      },
    },
  };
}

/** Makes calls on one accounts instance. A step's `rivals` are patches that land just before its writes, one each. */
export async function runAccounts(docs, startFormat, steps) {
  let format = startFormat;
  let rivals = [];
  const events = [];
  const table = createTable(docs, { beforePut: (key) => rivals.length > 0 && table.patch(key, rivals.shift()) });
  const accounts = createAccounts({
    customers: table.client,
    queue: { publish: async (event) => void events.push(copy(event)) },
    flags: { current: () => format },
  });
  const results = [];
  for (const step of steps) {
    const [method, key, argument] = step.call;
    format = step.format ?? format;
    rivals = step.rivals ?? [];
    const result = { value: null, error: null };
    try {
      result.value = copy((await accounts[method](key, argument)) ?? null);
    } catch (error) {
      result.error = error.name;
    }
    results.push({ ...result, row: table.rows.get(key) ?? null, events: events.splice(0) });
  }
  return results;
}

/** Delivers events until each is taken, and gives the label after each. A `rival` label lands just before a write. */
export async function runShipping(deliveries) {
  let rival;
  const table = createTable(
    {},
    {
      beforePut(key) {
        if (rival) table.patch(key, rival);
        rival = undefined;
      },
    },
  );
  const shipping = createShipping({ labels: table.client });
  const labels = [];
  for (const delivery of deliveries) {
    rival = delivery.rival;
    const deliver = async () => shipping.handle(copy(delivery.event));
    await deliver().catch(deliver).catch(deliver);
    labels.push(table.docs()[delivery.event.key] ?? null);
  }
  return labels;
}

/** A fleet, a flag, a queue and live traffic, which move on by one step between ticks. */
class World {
  now = 0;
  formats = ["dual"];
  pending = [];
  published = 0;
  requests = 0;
  sweptRows = 0;
  saved = null;
  log = [];

  constructor(scenario) {
    this.scenario = scenario;
    this.table = createTable(scenario.docs);
    this.services = {};
    for (const name of ["accounts", "shipping"]) {
      this.services[name] = { target: "old", deploys: 3, instances: [this.boot(name, "old"), this.boot(name, "old")] };
    }
    const { outsider } = scenario;
    if (outsider) {
      const instances = outsider.idle ? [] : [this.boot(outsider.name, "old")];
      this.services[outsider.name] = { target: "old", deploys: 1, instances };
    }
  }

  boot(name, build) {
    const instance = { build, state: "running", flagRevision: null };
    if (name !== "accounts" || build === "old") return instance;
    instance.flagRevision = this.formats.length;
    instance.accounts = createAccounts({
      customers: this.table.client,
      queue: { publish: async ({ doc }) => this.publish(doc) },
      flags: { current: () => this.formats[instance.flagRevision - 1] },
    });
    return instance;
  }

  publish(doc) {
    this.pending.push({ number: ++this.published, dueAt: this.now + this.scenario.queueLag, doc: copy(doc) });
  }

  flag() {
    return { value: this.formats.at(-1), revision: this.formats.length };
  }

  describe() {
    const report = ({ build, state, flagRevision }) => {
      return { build, state, flagRevision, format: flagRevision === null ? null : this.formats[flagRevision - 1] };
    };
    const entries = Object.entries(this.services);
    return Object.fromEntries(entries.map(([name, it]) => [name, { ...it, instances: it.instances.map(report) }]));
  }

  record(type, details) {
    const pending = this.pending.map(({ doc }) => doc);
    const world = { docs: Object.values(this.table.docs()), services: this.describe(), flag: this.flag(), pending };
    this.log.push({ type, ...details, world });
  }

  editByOldBuild(key, fields) {
    if (this.table.rows.get(key)?.doc.erased) return;
    this.table.patch(key, fields);
    this.publish(this.table.rows.get(key).doc);
  }

  replaceInstances(name, service) {
    const outdated = service.instances.find(({ build, state }) => build !== service.target && state === "running");
    if (outdated) {
      Object.assign(outdated, { state: "draining", goneAt: this.now + this.scenario.drainLag });
      service.instances.push(this.boot(name, service.target));
    }
    service.instances = service.instances.filter(({ state, goneAt }) => state === "running" || goneAt > this.now);
  }

  async step() {
    const { outsider, flagLag, traffic } = this.scenario;
    this.now++;
    if (outsider?.upgradesAt === this.now) Object.assign(this.services[outsider.name], { target: "new", deploys: 2 });
    for (const [name, service] of Object.entries(this.services)) this.replaceInstances(name, service);
    this.pending = this.pending.filter(({ dueAt }) => dueAt > this.now);
    for (const instance of this.services.accounts.instances) {
      if (instance.accounts && instance.flagRevision < this.formats.length) {
        instance.waited = (instance.waited ?? 0) + 1;
        if (instance.waited > flagLag) Object.assign(instance, { waited: 0, flagRevision: instance.flagRevision + 1 });
      }
      if (traffic.length === 0) continue;
      const { key, fields, address } = traffic[this.requests++ % traffic.length];
      if (instance.accounts) await instance.accounts.saveAddress(key, copy(address)).catch(() => {});
      else this.editByOldBuild(key, fields);
    }
  }

  scan({ after, limit }) {
    const { pageSizes, replica } = this.scenario;
    pageSizes.push(pageSizes.shift());
    const size = Math.min(limit, after ? pageSizes[0] : Math.max(1, pageSizes[0]));
    const keys = [...this.table.rows.keys()].filter((key) => key > (after ?? "")).toSorted();
    const rows = keys.slice(0, size).map((key) => {
      const row = this.table.rows.get(key);
      return row.version === 2 && key in replica && this.now < 100 ? { key, version: 1, doc: replica[key] } : row;
    });
    return { rows, next: keys.length > size ? (rows.at(-1)?.key ?? after) : null };
  }

  async write(method, key, ...rest) {
    const { signIns } = this.scenario;
    if (signIns[key] > 0) this.table.patch(key, { last_seen: signIns[key]-- });
    const before = this.table.rows.get(key)?.doc ?? null;
    const result = await this.table.client[method](key, ...rest);
    const after = this.table.rows.get(key)?.doc ?? null;
    this.log.push({ type: "write", before, after, format: this.flag().value });
    if (this.services.accounts.instances.every(({ build }) => build === "new")) this.sweptRows++;
    return result;
  }

  setFlag(value) {
    if (value === this.flag().value) return;
    this.record("flag", { value });
    this.formats.push(value);
  }

  deploy(service, build) {
    if (this.services[service].target === build) return;
    this.record("deploy", { service, build });
    Object.assign(this.services[service], { target: build, deploys: this.services[service].deploys + 1 });
  }

  async tick(goal) {
    const usage = { calls: 0, limit: 0 };
    const { kills, killAfterChanges } = this.scenario;
    let callsLeft = kills.shift() ?? 500;
    let queued = Promise.resolve();
    const guard = (run) => (...args) => {
      const call = queued.then(async () => {
        if (callsLeft-- <= 0) throw new Error("killed");
        const logged = this.log.length;
        const result = await run(...args);
        if (killAfterChanges && this.log[logged]?.world) callsLeft = 0;
        return copy(result ?? null);
      });
      queued = call.catch(() => {});
      return call;
    };
    const counted = (run) => guard((...args) => {
      usage.calls++;
      return run(...args);
    });
    const platform = {
      goal,
      customers: {
        get: counted((key) => this.table.client.get(key)),
        put: counted((...args) => this.write("put", ...args)),
        delete: counted((key) => this.write("delete", key)),
        scan: counted(({ after, limit = Infinity }) => {
          usage.limit = Math.max(usage.limit, Math.min(limit, 1000));
          return this.scan({ after, limit });
        }),
      },
      queue: { status: guard(() => ({ published: this.published, oldestPending: this.pending[0]?.number ?? null })) },
      flags: { read: guard(() => this.flag()), set: guard((value) => this.setFlag(value)) },
      fleet: { describe: guard(() => this.describe()), deploy: guard((name, build) => this.deploy(name, build)) },
      state: { load: guard(() => this.saved), save: guard((value) => void (this.saved = copy(value))) },
    };
    const result = await Promise.resolve(platform).then(tick).catch(() => "threw");
    const killed = callsLeft < 0;
    callsLeft = 0;
    this.log.push({ type: "tick", ...usage });
    if (result === "done" && !killed) this.record("done", { goal });
    return result === "done" && !killed;
  }
}

/** Ticks through the scenario's stages, and gives for each what the controller did and whether the stage ended. */
export async function runRollout(scenario) {
  const world = new World(scenario);
  const stages = [];
  for (const { goal, until, editsByHand = {} } of scenario.stages) {
    if (Object.keys(editsByHand).length > 0 && world.formats.length === 1) {
      world.services.accounts.deploys += 2;
      for (const [key, fields] of Object.entries(editsByHand)) world.editByOldBuild(key, fields);
    }
    const revision = world.formats.length;
    world.sweptRows = 0;
    let ticks = 0;
    let ended = false;
    while (!ended && ticks < 200) {
      ticks++;
      const done = await world.tick(goal);
      const flagChanged = until === "flag" && world.formats.length > revision;
      ended = done || flagChanged || until === ticks || (until === "mid-pass" && world.sweptRows >= 12);
      await world.step();
    }
    stages.push({ ended, ticks, log: world.log.splice(0) });
  }
  return stages;
}
